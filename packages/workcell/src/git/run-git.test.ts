import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo, eventually } from "@flywheel-factory/testing";
import { execa } from "execa";
import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { openCells, openRepository } from "../index.js";
import { isLocked } from "../locks.js";

const BUILT = new URL("../../dist/index.js", import.meta.url).href;
afterEach(() => vi.unstubAllEnvs());

async function setUp(files = { a: "a\n" }) {
  const user = createRepo(files, "it's $(mine)");
  const repo = await openRepository(user.dir);
  const sh = (script, args = [], options = {}) => repo.tryGit(["-c", `alias.x=!${script}`, "x", ...args], options);
  return { user, repo, sh };
}

it("hands git any text as it is, in an argument, a variable or its input", async () => {
  const { sh } = await setUp();
  const piece = fc.constantFrom(..."'\"\\$`;&|\n\t %*~#!é\u0081\u0088日😀", "$(false)", "%s", "\\n", "-n");
  const text = fc.string({ unit: piece });
  const echoes = fc.asyncProperty(text, text, text, async (argument, variable, input) => {
    const said = await sh('printf "%s/%s/" "$1" "$TEXT"; cat #', [argument], { env: { TEXT: variable }, input });
    expect(said).toEqual({ code: 0, stdout: `${argument}/${variable}/${input}`, stderr: "" });
  });
  await fc.assert(echoes, { seed: 7, numRuns: 60 });
});

it("keeps each command's status, streams and variables from the next one's", async () => {
  const { sh } = await setUp();
  const loud = await sh("head -c 3000000 /dev/zero; printf no >&2; exit 3", [], { env: { TEXT: "first" } });
  expect({ ...loud, stdout: loud.stdout.length }).toEqual({ code: 3, stdout: 3_000_000, stderr: "no" });
  expect((await sh("true", [], { input: "unread\necho leaked\n" })).stdout).toBe("");
  expect(await sh('cat; printf %s "$TEXT"')).toEqual({ code: 0, stdout: "", stderr: "" });
  vi.stubEnv("TEXT", "ours");
  expect((await sh("printenv TEXT")).stdout).toBe("ours\n");
});

it("takes a long input, and one with a NUL", async () => {
  const { sh } = await setUp();
  for (const input of ["x".repeat(500_000), "a\0b"]) expect((await sh("cat", [], { input })).stdout).toBe(input);
});

it("fails when git's whole process group is killed, and works the next time", async () => {
  const { sh } = await setUp();
  await expect(sh("kill -9 0")).rejects.toMatchObject({ code: "git" });
  expect((await sh("echo back")).stdout).toBe("back\n");
});

it("keeps a cell locked until the git of a killed holder has ended, and no longer", async () => {
  const { user, repo } = await setUp({ ".gitattributes": "a filter=slow\n", a: "a\n" });
  const [home, began, go] = ["cells", "began", "go"].map((name) => join(user.outside, name));
  const commit = user.git("rev-parse", "HEAD");
  user.git("config", "filter.slow.smudge", `touch '${began}'; until [ -e '${go}' ]; do sleep 0.05; done; cat`);
  const program = `const { openCells, openRepository } = await import(${JSON.stringify(BUILT)});
    const [home, commit] = process.argv.slice(1);
    await openCells(await openRepository("."), home).claim({ owner: "one", branch: "fw/one", commit, isFree: () => false });`;
  const holder = execa(process.execPath, ["--input-type=module", "-e", program, home, commit], {
    cwd: user.dir,
    reject: false,
  });
  await eventually(() => expect(existsSync(began)).toBe(true));
  holder.kill("SIGKILL");
  await holder;
  const lock = join(home, "records/unit-1.lock");
  expect(isLocked(lock)).toBe(true);

  writeFileSync(go, "");
  await openCells(repo, home).claim({ owner: "one", branch: "fw/one", commit, isFree: () => false });
  expect(isLocked(lock)).toBe(false);
});
