import { createRequire } from "node:module";
import { resolve } from "node:path";

const code = (text) => `\`${text}\``;
const flagList = (names) => names.map((name) => code(`--${name.name ?? name}`)).join(" ");
const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

function terms(input) {
  const { required, multiple, aliases, char, env, relationships, dependsOn, exactlyOne, min, max } = input;
  const exclusive = input.exclusive ?? relationships?.find(({ type }) => type === "none")?.flags;
  return [
    required && "required",
    multiple && "repeatable",
    !["undefined", "function"].includes(typeof input.default) && `default ${code(input.default)}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    env && `or ${code(`$${env}`)}`,
    char && `also ${code(`-${char}`)}`,
    aliases && `also ${flagList(aliases)}`,
    dependsOn && `needs ${flagList(dependsOn)}`,
    exclusive && `not with ${flagList(exclusive)}`,
    exactlyOne && `one of ${flagList(exactlyOne)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function flagRow([name, flag]) {
  const value = flag.type === "option" ? ` ${flag.options?.join("|") ?? flag.helpValue ?? "VALUE"}` : "";
  return row(code(`--${flag.allowNo ? "[no-]" : ""}${name}${value}`), terms(flag));
}

/** Each command of the built CLI, with its arguments and flags as Markdown. */
export async function describeCommands() {
  const { loaders } = createRequire(import.meta.url)(resolve("packages/cli/dist/flywheel.cjs"));
  const describe = async (id) => {
    const { args = {}, flags = {}, baseFlags = {}, strict, enableJsonFlag } = await loaders[id]();
    const words = Object.entries(args).map(([name, { required, options }], at, all) => {
      const word = `${options?.join("|") ?? name.toUpperCase()}${strict === false && at === all.length - 1 ? "..." : ""}`;
      return required ? word : `[${word}]`;
    });
    const common = [...Object.keys(baseFlags), ...(enableJsonFlag ? ["json"] : [])].map((name) => `[--${name}]`);
    const rows = Object.entries(flags)
      .filter(([, { hidden }]) => !hidden)
      .map(flagRow);
    const name = id.replace(":", " ");
    const usage = code(["flywheel", name, ...words, ...common].join(" "));
    const table = rows.length > 0 ? `\n\n| Flag | Terms |\n|---|---|\n${rows.join("\n")}` : "";
    return { id, name, hasJson: Boolean(enableJsonFlag), text: `### ${name}\n\n${usage}${table}` };
  };
  return Promise.all(Object.keys(loaders).sort().map(describe));
}
