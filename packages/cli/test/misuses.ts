import { marked } from "marked";
import { loaders } from "../src/commands/index.js";

/** Every command's class, by the words that name it. */
export const commands = Object.fromEntries(
  await Promise.all(Object.entries(loaders).map(async ([id, load]) => [id.replaceAll(":", " "), await load()])),
);

/** `flywheel` where a shell would run it, and its words up to whatever ends the command. */
const CALL =
  /(?:^|[;&|(]|\$ |\b(?:pnpm|npx|exec|run:|fix:|next:|then:|or:) |\b[A-Z_]+=\S* )\s*flywheel +(?![ #])(.*?)(?=$|[;)]| [&|#<>]| \d>)/gm;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/g;
const isPlaceholder = (word) => /^[A-Z$<…]|^\.\.\./.test(word);
const isTopic = (word) => Object.keys(commands).some((name) => name.startsWith(`${word} `));

function faultsOf(words, whole) {
  const [first, second] = words;
  if (["help", "version", "--help", "-h", "--version"].includes(first) || isPlaceholder(first)) return [];
  const name = [`${first} ${second}`, first].find((each) => Object.hasOwn(commands, each));
  if (!name) return isTopic(first) && !/^[a-z]/.test(second ?? "") ? [] : ["no command of that name"];

  const { baseFlags, flags: own, enableJsonFlag, args = {}, strict } = commands[name];
  const flags = { help: {}, ...(enableJsonFlag && { json: {} }), ...baseFlags, ...own };
  const faults = [];
  const given = [];
  const operands = [];
  for (const rest = words.slice(name.split(" ").length); rest.length > 0; ) {
    const word = rest.shift();
    const [, key, inline] = /^--([^=]+)(?:=(.*))?$/.exec(word) ?? [];
    if (!key) {
      if (word !== "--") operands.push(word);
      continue;
    }
    given.push(key);
    const flag = flags[key] ?? (flags[key.replace(/^no-/, "")]?.allowNo && {});
    // A hidden flag is there only to be refused by name.
    if (!flag || flag.hidden) return [`no flag --${key}`];
    const value = inline ?? (flag.type === "option" && !rest[0]?.startsWith("--") ? rest.shift() : undefined);
    for (const choice of value?.split("|") ?? [])
      if (flag.options && !flag.options.includes(choice) && !isPlaceholder(choice))
        faults.push(`--${key} takes no ${choice}`);
  }

  const declared = Object.values(args);
  if (isTopic(name) && declared.length === 0 && /^[a-z]/.test(operands[0] ?? "")) return ["no command of that name"];
  if (!whole || given.includes("help")) return faults;
  for (const [key, { required }] of Object.entries(flags))
    if (required && !given.includes(key)) faults.push(`needs --${key}`);
  const least = declared.filter(({ required }) => required).length;
  if (operands.length < least || (strict && operands.length > declared.length))
    faults.push(`takes ${operands.length < least ? least : declared.length} arguments`);
  return faults;
}

/** What the CLI would refuse of the calls in some shell. A `whole` call must also have all that it requires. */
export function misusesOf(shell, { whole = false } = {}) {
  return shell
    .replace(/\\\n/g, " ")
    .split("\n")
    .flatMap((line) => [...line.replace(QUOTED, "TEXT").matchAll(CALL)])
    .flatMap(([, call]) => {
      const words = call.replace(/[[\]]/g, "").trim().split(/\s+/);
      // With a colon or a dot in it, it is a line that flywheel prints.
      if (words.slice(0, 2).some((word) => word.endsWith(":")) || words.includes("·")) return [];
      return faultsOf(words, whole).map((fault) => `flywheel ${call.trim()}: ${fault}`);
    });
}

/** The same of a page's code. With `bare`, a span that has a command and a flag counts without the word `flywheel`. */
export function misusesIn(markdown, { whole, bare }) {
  const misuses = [];
  marked.walkTokens(marked.lexer(markdown), ({ type, text }) => {
    if (type === "code") misuses.push(...misusesOf(text, { whole }));
    if (type !== "codespan") return;
    const [first] = text.split(" ");
    const isBare =
      bare && text.includes("--") && first !== "node" && (Object.hasOwn(commands, first) || isTopic(first));
    misuses.push(...misusesOf(isBare ? `flywheel ${text}` : text));
  });
  return misuses;
}
