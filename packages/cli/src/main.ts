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

async function load(argv: readonly string[]): Promise<typeof Command | undefined> {
  const named = [`${argv[0]}:${argv[1]}`, String(argv[0])].find((id) => Object.hasOwn(loaders, id));
  const needsAll = named === undefined || named === "completion";
  for (const [id, loader] of Object.entries(loaders)) {
    if (needsAll || `${id}:`.startsWith(`${named}:`)) commands[id] = await loader();
  }
  return named === undefined ? undefined : commands[named];
}

/** The Go flywheel takes `-flag` for `--flag`, and `help COMMAND` for `COMMAND --help`. */
function normalise(argv: readonly string[], command: typeof Command | undefined): string[] {
  if (argv[0] === "help") return [...argv.slice(1), "--help"];
  if (argv[0] === "version") return ["--version"];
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
    await run(normalise(argv, await load(argv)), { root: packageRoot });
  } catch (error) {
    // Commands report their own errors, so this one is oclif's: it found no command.
    if (!Object.hasOwn(Object(error), "oclif")) return void fail("", error);
    const names = Object.keys(loaders).map((id) => id.replace(":", " "));
    const typed = argv.slice(0, names.some((name) => name.startsWith(`${argv[0]} `)) ? 2 : 1).join(" ");
    const fix = `did you mean "${closest(typed, names)}"? flywheel --help lists the commands`;
    fail("", { code: "usage", message: `there is no command "${typed}"`, fix });
  } finally {
    leave();
  }
}
