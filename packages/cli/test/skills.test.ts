import { hash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLI, cliIn, createFactory, createRepo } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { NOTE_PROMPT, WRITE } from "./drive-kit.js";

const SKILLS = fileURLToPath(new URL("../../../skills", import.meta.url));
const ROLES = "auditor director foreman inspector operator planner reviewer steward worker".split(" ");
const NAMES = ["flywheel", ...ROLES.map((role) => `flywheel-${role}`)];
const source = (name) => readFileSync(join(SKILLS, name, "SKILL.md"), "utf8");
const statesOf = ({ stdout }) => JSON.parse(stdout).skills.map(({ state }) => state);

test("the ten skills are in the Agent Skills format, and each has its limits and its commands", () => {
  expect(readdirSync(SKILLS)).toEqual(NAMES);
  for (const name of NAMES) {
    const [, front, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(source(name));
    expect(parse(front)).toEqual({
      name,
      description: expect.stringMatching(/^(?=.*Use when)[^<>]{1,1024}$/),
      license: "MIT",
      compatibility: expect.stringMatching(/^.{1,500}$/),
    });
    expect(body).toMatch(/\n## Never\n.*\n## Commands\n.*```sh\n\s*flywheel /s);
    expect(body.split("\n").length).toBeLessThan(500);
  }
});

test("the packed CLI has them", async () => {
  const { env } = cliIn(createRepo());
  const pack = ["pack", "--dry-run", "--json", "--ignore-scripts"];
  const { stdout } = await execa("npm", pack, { cwd: join(CLI, "../.."), env, extendEnv: false });
  expect(JSON.parse(stdout)[0].files.map(({ path }) => path)).toEqual(
    expect.arrayContaining([...NAMES.map((name) => `dist/skills/${name}/SKILL.md`), "dist/mcp.cjs"]),
  );
});

test("a prompt has its skill's words, and so may a user's own", async () => {
  const factory = await createFactory({ script: `${NOTE_PROMPT}; ${WRITE}` });
  const section = (heading) => source("flywheel-worker").split(`## ${heading}\n\n`)[1].split("\n\n## ")[0];
  const drive = (task, prompt) => {
    if (prompt) factory.write({ ".flywheel/prompts/worker.md": prompt });
    factory.addBrief(task);
    return factory.flywheel("drive");
  };
  await drive("a");
  expect(factory.read("../notes/a.r1")).toContain(`${section("How your work is judged")}\n${section("Rules")}\n\n`);
  await drive("b", "Mine, for {{task}}.\r\n{{> worker/Rules}}\r\n");
  expect(factory.read("../notes/b.r1").replaceAll("\r", "")).toBe(`Mine, for b.\n${section("Rules")}\n`);
  expect((await drive("c", "{{> worker/Rulez}}")).all).toContain("worker.md: {{> worker/Rulez}} is no section");
});

test("install needs no factory, works from any folder, and changes nothing the second time", async () => {
  const { start, dir, read, git } = cliIn(createRepo({ "src/a": "" }));
  const install = () => start(["skills", "install", "--json"], { cwd: join(dir, "src") });
  expect(statesOf(await install())).toEqual(Array(20).fill("added"));
  for (const folder of [".agents", ".claude"])
    for (const name of NAMES) expect(read(`${folder}/skills/${name}/SKILL.md`)).toContain(source(name));
  git("add", ".");
  expect(statesOf(await install())).toEqual(Array(20).fill("present"));
  expect(git("diff")).toBe("");
});

test("install replaces an older version, however it was saved, and keeps what a person wrote", async () => {
  const { flywheel, write, read } = cliIn(createRepo());
  const older = `Old.\n\n<!-- flywheel skills install: ${hash("sha256", "Old.").slice(0, 16)} -->\n`;
  const cases = [
    ["updated", older],
    ["updated", `\uFEFF${older.trim().replaceAll("\n", "\r\n")}`],
    ["kept", older.replace("Old.", "Mine.")],
    ["kept", `${older}Mine.\n`],
    ["kept", "A skill of the same name.\n"],
    ["present", source(NAMES[5])],
  ];
  const pathOf = (index) => `.agents/skills/${NAMES[index]}/SKILL.md`;
  for (const [index, [, text]] of cases.entries()) write({ [pathOf(index)]: text });

  const { exitCode, stdout } = await flywheel("skills", "install");
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("move it away")]);
  for (const [index, [state, text]] of cases.entries()) {
    expect(stdout).toMatch(new RegExp(`^${state} +${pathOf(index)}$`, "m"));
    expect(read(pathOf(index))).toEqual(state === "updated" ? expect.stringContaining(source(NAMES[index])) : text);
  }
});

test("install follows a link between the folders, and names what is in its way", async () => {
  const linked = cliIn(createRepo());
  mkdirSync(join(linked.dir, ".claude"));
  symlinkSync("../.agents/skills", join(linked.dir, ".claude/skills"));
  expect(statesOf(await linked.flywheel("skills", "install", "--json")).slice(9, 11)).toEqual(["added", "present"]);

  const blocked = cliIn(createRepo({ ".agents": "A file." }));
  const { exitCode, stderr } = await blocked.flywheel("skills", "install");
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/cannot install .*\.agents.*\n {2}fix: /)]);
  expect(blocked.read(".agents")).toBe("A file.");
});

test("outside a repository it takes --global, which heeds CLAUDE_CONFIG_DIR", async () => {
  const { start, outside, env } = cliIn(createRepo());
  const options = { cwd: outside, env: { CLAUDE_CONFIG_DIR: join(outside, "claude") } };
  expect(await start(["skills", "install"], options)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--global"),
  });
  await start(["skills", "install", "--global"], options);
  for (const folder of [join(env.HOME, ".agents"), join(outside, "claude")])
    expect(readdirSync(join(folder, "skills"))).toEqual(NAMES);
  expect(existsSync(join(env.HOME, ".claude"))).toBe(false);
});
