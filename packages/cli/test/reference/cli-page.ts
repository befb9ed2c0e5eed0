import { groups } from "../../src/help/groups.js";
import { commands } from "../misuses.js";
import { prose, table } from "./markdown.js";

const shown = (declared = {}) => Object.entries(declared).filter(([, { hidden }]) => !hidden);
const under = (word) => Object.keys(commands).filter((name) => `${name} `.startsWith(`${word} `));
const link = (name) => `[\`${name}\`](#${name.replace(" ", "-")})`;

function flagForm(name, { type, char, allowNo, options, helpValue }) {
  const value = type === "option" ? ` ${helpValue ?? options?.join("|") ?? "VALUE"}` : "";
  return `${char ? `-${char}, ` : ""}--${allowNo ? "[no-]" : ""}${name}${value}`;
}

function meaningOf({ summary, description, required, multiple, default: usual }) {
  const notes = [required && "required", multiple && "repeatable", usual && `default: ${usual}`].filter(Boolean);
  return prose([summary ?? description ?? "", notes.length > 0 && `(${notes.join("; ")})`].filter(Boolean).join(" "));
}

function section(name) {
  const { summary, description, args, flags, strict, enableJsonFlag, examples = [] } = commands[name];
  const operands = shown(args).map(([key, { required, multiple }], at, all) => {
    const word = `${key.toUpperCase()}${multiple || (!strict && at === all.length - 1) ? "..." : ""}`;
    return required ? word : `[${word}]`;
  });
  const usage = ["flywheel", name, ...operands, shown(flags).length > 0 && "[FLAGS]", enableJsonFlag && "[--json]"];
  const rows = [
    ...shown(args).map(([key, arg]) => [`\`${key.toUpperCase()}\``, meaningOf({ ...arg, required: false })]),
    ...shown(flags).map(([key, flag]) => [`\`${flagForm(key, flag)}\``, meaningOf(flag)]),
  ];
  // A description may go on to an example, which only a code block keeps in shape.
  const [about, ...more] = (description ?? "").split("\n\n");
  return [
    `### \`${name}\``,
    `\`${usage.filter(Boolean).join(" ")}\``,
    prose(`${summary}. ${about}`.trim()),
    more.length > 0 && `\`\`\`text\n${more.join("\n\n")}\n\`\`\``,
    rows.length > 0 && table(["Takes", "Meaning"], rows),
    examples.length > 0 && `\`\`\`sh\n${examples.join("\n")}\n\`\`\``,
  ];
}

/** Every command, in the groups and the words of the help. */
export function cliReference() {
  const everyone = Object.entries(groups).map(([title, words]) => [title, words.flatMap(under).map(link).join(", ")]);
  const sections = Object.entries(groups).flatMap(([title, words]) => [
    `## ${title}`,
    ...words.flatMap(under).flatMap(section),
  ]);
  return [table(["For", "Commands"], everyone), ...sections].filter(Boolean).join("\n\n");
}
