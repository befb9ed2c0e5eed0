/** What a package manager or a task runner was asked to do. */
export interface PackageCall {
  /** The folder that it was pointed at. */
  readonly folder: string;
  /** The workspace packages to run in, where none means all. Undefined for the nearest package alone. */
  readonly selectors?: readonly string[];
  /** Names of scripts, which may hold a `*`. */
  readonly scripts: readonly string[];
  /** What runs where there is no such script. */
  readonly command: readonly string[];
}

const MANAGERS = ["npm", "pnpm", "yarn", "bun"];
const WORKSPACE_RUNNERS = ["turbo", "lerna", "nx"];
const SCRIPT_RUNNERS = ["npm-run-all", "run-s", "run-p"];

const FOLDER_FLAGS = ["--prefix", "-C", "--dir", "--cwd"];
const SELECTOR_FLAGS = ["--filter", "-F", "--workspace", "--scope"];
const OTHER_VALUE_FLAGS = ["--loglevel", "--reporter", "--workspace-concurrency", "--concurrency"];
const EVERYWHERE = ["-r", "--recursive", "--workspaces", "-ws", "--ws", "workspaces", "recursive"];
const VERBS = ["run", "run-script", "run-many", "foreach"];
const SHORT_FOR_TEST = ["t", "tst"];

/** Reads a command that runs package scripts. Undefined for any other. */
export function packageCall(program: string, args: readonly string[]): PackageCall | undefined {
  if (program === "node" && args[0] === "--run") return { folder: ".", scripts: args.slice(1, 2), command: [] };
  if (![...MANAGERS, ...WORKSPACE_RUNNERS, ...SCRIPT_RUNNERS].includes(program)) return undefined;
  const rest = args.flatMap((arg) => /^(-[\w-]+)=(.*)/s.exec(arg)?.slice(1) ?? arg);
  const selects = [
    ...SELECTOR_FLAGS,
    ...(program === "npm" ? ["-w"] : []),
    ...(program === "yarn" ? ["workspace"] : []),
  ];
  let selectors: string[] | undefined = WORKSPACE_RUNNERS.includes(program) ? [] : undefined;
  let folder = ".";
  const operands: string[] = [];
  for (let word = rest.shift(); word !== undefined && word !== "--"; word = rest.shift()) {
    if (FOLDER_FLAGS.includes(word)) folder = rest.shift() ?? folder;
    else if (selects.includes(word)) selectors = [...(selectors ?? []), ...rest.splice(0, 1)];
    else if (OTHER_VALUE_FLAGS.includes(word)) rest.shift();
    else if (EVERYWHERE.includes(word)) selectors ??= [];
    else if (!word.startsWith("-") && !VERBS.includes(word)) operands.push(word);
    // Of the package managers only npm reads its own flags after the script's name.
    if (operands.length > 0 && MANAGERS.includes(program) && program !== "npm") break;
  }
  if (!MANAGERS.includes(program)) return { folder, selectors, scripts: operands, command: [] };
  const [name = "", ...others] = operands;
  if (["exec", "dlx", "x"].includes(name))
    return { folder, selectors, scripts: [], command: ["npx", ...others, ...rest] };
  const command = program === "npm" ? [] : program === "bun" ? ["node", name, ...rest] : [name, ...rest];
  return { folder, selectors, scripts: [SHORT_FOR_TEST.includes(name) ? "test" : name], command };
}
