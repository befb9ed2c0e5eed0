import { cpSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { pauseAt, reached, resume } from "./drive-kit.js";

test("a cell follows a repository that is renamed, and a copy of the repository does not take it", async () => {
  const factory = await createFactory({
    script: `git rev-parse HEAD && echo $FLYWHEEL_ATTEMPT >> a.txt; ${pauseAt("work")}`,
  });
  factory.addBrief("a", { gate: "test -f a.txt && git rev-parse HEAD" });
  const drive = factory.flywheel("drive");
  await reached(factory, "work");
  drive.kill("SIGKILL");
  await drive;
  await factory.flywheel("wait", "a");
  resume(factory, "work");
  const cell = factory.cellOf("a");
  const link = join(dirname(cell), "records", "main");

  const [copy, once, twice] = [
    join(factory.outside, "copy"),
    join(factory.outside, "né"),
    join(factory.outside, "a b"),
  ];
  cpSync(factory.dir, copy, { recursive: true });
  await factory.start(["gc"], { cwd: copy });
  expect(realpathSync(link)).toBe(realpathSync(factory.dir));

  renameSync(factory.dir, once);
  await factory.start(["next"], { cwd: once });
  renameSync(once, twice);
  const { exitCode, all } = await factory.start(["drive"], { cwd: twice });
  expect(exitCode, all).toBe(0);
  expect(readFileSync(join(twice, "a.txt"), "utf8")).toBe("r1\nc1\n");
  expect(realpathSync(link)).toBe(realpathSync(twice));
});

test("git clean before the first landing forgets no line of the ledger", async () => {
  const factory = await createFactory();
  factory.addBrief("a", { gate: `${pauseAt("gate")}; test -f a.txt` });
  factory.git("add", "--force", ".flywheel/briefs", ".flywheel/config.json");
  factory.git("commit", "-qm", "Briefs");
  const drive = factory.flywheel("drive");
  await reached(factory, "gate");
  const before = factory.events();
  factory.git("clean", "-fdxq");
  resume(factory, "gate");
  await drive;

  await factory.flywheel("ledger", "restore");
  expect(factory.events()).toEqual(before);
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.events("dispatched")).toHaveLength(1);
});

test("with no .gitignore of the factory's, git is offered only the files that are the owner's", async () => {
  const factory = await createFactory();
  // As in a factory that an earlier version set up.
  rmSync(join(factory.dir, ".git", "info", "exclude"));
  factory.addBrief("a");
  await factory.flywheel("drive");
  rmSync(join(factory.dir, ".flywheel", ".gitignore"));
  expect(factory.git("ls-files", "--others", "--exclude-standard")).toBe(
    ".flywheel/briefs/a.txt\n.flywheel/config.json\nflywheel.md",
  );
});
