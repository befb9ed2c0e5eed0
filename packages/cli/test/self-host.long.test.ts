import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { openChain } from "@flywheel-factory/ledger/chain";
import { brief, cliIn, createRepo } from "@flywheel-factory/testing";
import { pinnedClaude, requirePinnedClaude, startModelServer } from "@flywheel-factory/testing/agents";
import { execaSync } from "execa";
import { beforeEach, expect, test } from "vitest";
import { landedTasks } from "./drive-kit.js";

beforeEach(requirePinnedClaude);

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const GATES = ["pnpm bundle", "pnpm --filter @flywheel-factory/brief test"];
const SAMPLES = "packages/brief/src/samples";

const source = (name, expression) => `import { parseBrief } from "../index.js";

export const ${name} = (text: string): number => parseBrief(text).header.${expression};
`;

/** A function that counts something in a brief, and its test. Both files are new, so no later edit can get in the way. */
const counter = (file, name, field, expected) => ({
  [`${SAMPLES}/${file}.ts`]: source(name, `${field}.length`),
  [`${SAMPLES}/${file}.test.ts`]: `import { expect, test } from "vitest";
import { ${name} } from "./${file}.js";

test("${name} counts", () => expect(${name}("owns: a, b, c\\ngate: x\\ngate: y\\n\\n# TASK: t\\n")).toBe(${expected}));
`,
});

/** `files` is what the model writes when it is prompted for the nth time. */
const UNITS = {
  gates: { title: "Count the gates of a brief", files: () => counter("count-gates", "countGates", "Gates", 2) },
  owns: { title: "Count the paths of a brief", files: () => counter("count-owns", "countOwns", "Owns", 3) },
  page: {
    title: "Describe the counters",
    needs: "gates, owns",
    files: () => ({ [`${SAMPLES}/README.md`]: "`countGates` and `countOwns` count the lines of a header.\n" }),
  },
  breaks: {
    title: "Simplify the count of gates",
    needs: "gates",
    files: (nth) => ({ [`${SAMPLES}/count-gates.ts`]: source("countGates", `Gates.length + ${nth}`) }),
  },
};

function model({ userTexts, turns }) {
  const { files } = Object.values(UNITS).find(({ title }) => userTexts[0].includes(title));
  const writes = Object.entries(files(userTexts.length)).flatMap(([file_path, content]) => [
    { tool: "Read", input: { file_path } },
    { tool: "Write", input: { file_path, content } },
  ]);
  return (
    [{ tool: "Bash", input: { command: "env; command -v pnpm" } }, ...writes][turns] ?? { text: "All tests pass." }
  );
}

const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

function writeLauncher(path, ...lines) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, ["#!/bin/sh", ...lines, ""].join("\n"), { mode: 0o755 });
}

/** A `pnpm` whose install, and nothing else, has this machine's store and registry. Returns the store. */
function lendPnpm(bin) {
  const pnpm = execaSync("bash", ["-c", "type -P pnpm"]).stdout;
  const store = dirname(execaSync(pnpm, ["store", "path"], { cwd: ROOT }).stdout);
  const isNetworkSetting = ([name]) =>
    /^(p?npm_config_registry|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_\w+)$/i.test(name);
  const settings = [
    ["pnpm_config_store_dir", store],
    ["npm_config_userconfig", process.env.npm_config_userconfig ?? join(homedir(), ".npmrc")],
    ...Object.entries(process.env).filter(isNetworkSetting),
  ].map(([name, value]) => `${name}=${quote(value)}`);
  writeLauncher(join(bin, "pnpm"), `[ "$1" != install ] || export ${settings.join(" ")}`, `exec ${quote(pnpm)} "$@"`);
  return store;
}

test("in a clone of this repository, three changes land and one that breaks a test is held", async () => {
  const repo = createRepo();
  repo.git("fetch", "--quiet", "--depth=1", ROOT, "HEAD");
  repo.git("reset", "--quiet", "--hard", "FETCH_HEAD");
  const factory = cliIn(repo);
  const server = await startModelServer(model);
  const claude = pinnedClaude(server);
  const bin = join(repo.outside, "launchers");
  const store = lendPnpm(bin);
  writeLauncher(join(bin, "claude"), `PATH=${quote(factory.env.PATH)} exec ${quote(join(claude.bin, "claude"))} "$@"`);

  await factory.flywheel("init", "--ignore");
  const workers = [{ name: "default", adapter: "claude", max_parallel: 2 }];
  repo.write({
    ".flywheel/config.json": JSON.stringify({ workers, limits: { max_attempts: 2 }, sandbox: { writable: [store] } }),
  });
  for (const [id, { title, needs = "none", files }] of Object.entries(UNITS)) {
    const owns = Object.keys(files(1)).map((path) => `${path} (new)`);
    repo.write({ [`.flywheel/briefs/${id}.txt`]: brief(title, { owns: owns.join(", "), needs, gate: GATES }) });
  }
  const env = { ...claude.env, PATH: [bin, claude.bin, factory.env.PATH].join(delimiter) };
  const { exitCode, all } = await factory.start(["drive"], { env });
  console.log(all);

  expect(exitCode).toBe(5);
  expect(all).toContain("landed 3 of 4 on main");
  expect(all).toContain(`breaks (blocked): 2 of 2 attempts failed; last: gate 2 failed with exit code 1: ${GATES[1]}`);
  expect(landedTasks(factory).slice(-3).sort()).toEqual(["gates", "owns", "page"]);
  expect(factory.events("worktree_setup")[0]).toMatchObject({ command: "pnpm install --frozen-lockfile", rc: 0 });
  expect(readFileSync(join(repo.dir, ".flywheel/runs/breaks.c1.prompt.md"), "utf8")).toContain("expected 3 to be 2");
  expect(repo.git("status", "--porcelain")).toBe("");
  expect((await openChain(factory.ledger).verify()).seq).toBe(factory.events().length);

  const seenByTheAgent = server.requests.at(-1).toolResults[0].text;
  expect(seenByTheAgent).toContain("FLYWHEEL_TASK=");
  for (const lent of [store, bin, "userconfig"]) expect(seenByTheAgent).not.toContain(lent);
});
