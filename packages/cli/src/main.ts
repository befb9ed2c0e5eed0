import { type Command, run, settings } from "@oclif/core";
import { closest } from "fastest-levenshtein";
import { loaders } from "./commands/index.js";
import { fail } from "./fail.js";
import { leave } from "./leave.js";
import { packageRoot } from "./package-root.js";

export { loaders } from "./commands/index.js";
export { GroupedHelp } from "./help/grouped-help.js";

/** What oclif sees: the command that was named and those under it, or all of them when it must list or look for one. */
export const commands: Record<string, typeof Command> = {};

async function load(named: string | undefined): Promise<void> {
  const needsAll = named === undefined || named === "completion";
  for (const [id, loader] of Object.entries(loaders)) {
    if (needsAll || `${id}:`.startsWith(`${named}:`)) commands[id] = await loader();
  }
}

/** The Go flywheel takes `-flag` for `--flag`. */
function withLongFlags(argv: readonly string[], command: typeof Command | undefined): string[] {
  const flags: Record<string, { type: string }> = {
    json: { type: "boolean" },
    ...command?.baseFlags,
    ...command?.flags,
  };
  const words = [...argv];
  for (let at = 0; at < words.length && words[at] !== "--"; at++) {
    const [, dashes, name = "", rest = ""] = /^(--?)([^=]+)(=.*)?$/s.exec(words[at] ?? "") ?? [];
    if (!dashes || !Object.hasOwn(flags, name)) continue;
    words[at] = `--${name}${rest}`;
    if (flags[name]?.type === "option" && !rest) at++;
  }
  return words;
}

/** oclif reads the words after a command that takes none as more of its name. After `--`, the command refuses them. */
function withSurplusLast(words: readonly string[], id: string): string[] {
  const { args = {}, strict } = commands[id] ?? {};
  const isTopic = Object.keys(loaders).some((other) => other.startsWith(`${id}:`));
  const name = id.split(":");
  const rest = words.slice(name.length);
  const firstFlag = rest.findIndex((word) => word.startsWith("-"));
  const surplus = rest.splice(0, firstFlag < 0 ? rest.length : firstFlag);
  const isSurplus = surplus.length > 0 && strict && !isTopic && Object.keys(args).length === 0;
  return isSurplus ? [...name, ...rest, "--", ...surplus] : [...words];
}

/** Loads the command that `argv` names, and gives the words as oclif is to see them. */
async function prepare(argv: readonly string[]): Promise<string[]> {
  if (argv[0] === "help") return prepare([...argv.slice(1), "--help"]);
  if (argv[0] === "version") return ["--version"];
  const id = [`${argv[0]}:${argv[1]}`, String(argv[0])].find((each) => Object.hasOwn(loaders, each));
  await load(id);
  return id === undefined ? [...argv] : withSurplusLast(withLongFlags(argv, commands[id]), id);
}

/** Whether this folder has a factory. One that is broken counts, so that its trouble is told. */
async function isInFactory(): Promise<boolean> {
  const { openRecord } = await import("@flywheel-factory/controller/record");
  return openRecord({ dir: "." }).then(
    () => true,
    ({ code }) => String(code).startsWith("ledger-"),
  );
}

export async function main(given: readonly string[]): Promise<void> {
  settings.enableAutoTranspile = false;
  const argv = given.length === 0 && (await isInFactory()) ? ["factory"] : given;
  try {
    await run(await prepare(argv), { root: packageRoot });
  } catch (error) {
    // Commands report their own errors, so this one is oclif's: it found no command.
    if (!Object.hasOwn(Object(error), "oclif")) return void fail("", error);
    const names = Object.keys(loaders).map((id) => id.replace(":", " "));
    const typed = argv.slice(0, names.some((name) => name.startsWith(`${argv[0]} `)) ? 2 : 1).join(" ");
    const fix = `did you mean "${closest(typed, names)}"? flywheel --help --all lists the commands`;
    fail("", { code: "usage", message: `there is no command "${typed}"`, fix });
  } finally {
    leave();
  }
}
