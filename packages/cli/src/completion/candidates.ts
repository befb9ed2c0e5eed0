import type { Command, Interfaces } from "@oclif/core";

/** A word that may come next, and what it means. */
type Candidate = readonly [word: string, description?: string];
type OpenUnits = (dir: string) => Promise<Candidate[]>;

/** Splits `--flag=value` in two. bash has already split it in three. */
function separate(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    if (word === "=") return at === words.length - 1 ? "" : [];
    return /^(--[^=]+)=(.*)$/s.exec(word)?.slice(1) ?? word;
  });
}

/** The commands and topics one level under `path`. */
function under({ commands, topics }: Interfaces.Config, path: readonly string[]): Candidate[] {
  const prefix = path.map((word) => `${word}:`).join("");
  const summaries = new Map([
    ...topics.map(({ name, description }) => [name, description] as const),
    ...commands.flatMap(({ id, summary, hidden }) => (hidden ? [] : [[id, summary] as const])),
  ]);
  return [...summaries].flatMap(([id, summary]): Candidate[] =>
    id.startsWith(prefix) && !id.includes(":", prefix.length) ? [[id.slice(prefix.length), summary]] : [],
  );
}

async function within(command: Command.Loadable, given: readonly string[], typed: string, units: OpenUnits) {
  const flagOf = (word = "") => (word.startsWith("--") ? command.flags[word.slice(2)] : undefined);
  const dir = given.includes("--dir") ? (given[given.indexOf("--dir") + 1] ?? ".") : ".";
  const valuesOf = ({ name, options = [] }: { name: string; options?: readonly string[] }) =>
    /^tasks?$/.test(name) ? units(dir) : options.map((option): Candidate => [option]);

  const awaited = flagOf(given.at(-1));
  if (awaited?.type === "option") return valuesOf(awaited);
  if (typed.startsWith("-")) {
    const flags = Object.entries(command.flags).filter(([, { hidden }]) => !hidden);
    return [
      ...flags.map(([name, { summary, description }]): Candidate => [`--${name}`, summary ?? description]),
      ["--help", "Show how to use it"] as const,
    ];
  }
  const positional = given.filter((word, at) => !word.startsWith("-") && flagOf(given[at - 1])?.type !== "option");
  const args = Object.values(command.args);
  const arg = args[positional.length] ?? (command.strict === false ? args.at(-1) : undefined);
  return arg ? valuesOf(arg) : [];
}

/** What the last of `words`, which follow `flywheel`, could become. */
export async function candidates(config: Interfaces.Config, words: readonly string[], units: OpenUnits) {
  const before = separate(words);
  const typed = before.pop() ?? "";
  const command = config.findCommand(before.slice(0, 2).join(":")) ?? config.findCommand(before[0] ?? "");
  const all = [
    ...under(config, before),
    ...(command ? await within(command, before.slice(command.id.split(":").length), typed, units) : []),
  ];
  return all.filter(([word]) => word.startsWith(typed));
}
