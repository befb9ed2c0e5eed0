import { chmodSync, constants, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { access } from "node:fs/promises";
import { join, relative } from "node:path";
import { createRepo, eventually } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT, pauseAt, reached, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";
import { remoteFactory } from "./remote-kit.js";

const ONCE = { limits: { max_attempts: 1 } };
const IGNORES = { ".gitignore": "build/\n*.local.js\n", "src/kept.js": "" };
const WRITE_IGNORED = "mkdir -p src/build; echo paid > src/build/index.js";

const eventsOf = ({ dir }, kind) =>
  readFileSync(join(dir, ".flywheel/events.jsonl"), "utf8")
    .split("\n")
    .flatMap((line) => (line.includes(`"kind":"${kind}"`) ? JSON.parse(line) : []));

/** What the unit's latest attempt left out of its snapshot. */
const unsavedOf = (factory, task) => eventsOf(factory, "finished").findLast((event) => event.task === task).unsaved;
const reasonsOf = (factory, task) => unsavedOf(factory, task)?.files.map(({ path, why }) => `${why} ${path}`);
const cellOf = (factory, task) => eventsOf(factory, "dispatched").findLast((event) => event.task === task).workdir;
const note = ({ notes }, name) => readFileSync(join(notes, name), "utf8");

function addSubmodule(factory, path) {
  const source = createRepo({ "l.txt": "old\n", "gone.txt": "", ".gitignore": "*.o\n" });
  factory.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", source.dir, path);
  factory.git("commit", "-qm", `Add ${path}`);
}

test("an ignored file holds its unit, is named everywhere, and outlives gc, a move and the cell", async () => {
  const factory = await plannedFactory([], { files: IGNORES, config: ONCE, script: `${WRITE}; ${WRITE_IGNORED}` });
  factory.addBrief("a", { owns: "a.txt, src/" });
  await factory.flywheel("drive");

  const { ref } = unsavedOf(factory, "a");
  const said = `no snapshot can take src/build/index.js (ignored by git), kept at ${ref}`;
  expect(landedTasks(factory)).toEqual([]);
  for (const view of ["inbox", "report"])
    expect((await factory.flywheel(view)).all.replace(/\s+/g, " ")).toContain(said);
  expect(JSON.parse(await factory.ok("gc", "--json")).kept).toEqual([
    { task: "a", reason: "no snapshot can take src/build/index.js" },
  ]);

  factory.git("commit", "-qm", "Move on", "--allow-empty");
  await factory.ok("rebase", "a");
  expect(await factory.exits(5, "validate", "a")).toContain("no snapshot can take src/build/index.js");
  const cell = cellOf(factory, "a");
  rmSync(cell, { recursive: true });
  expect(await factory.exits(5, "validate", "a")).toContain(ref);
  expect((await factory.flywheel("inspect", "a", "--verdict", "pass", "--session", "me")).all).toContain(said);
  await factory.ok("withdraw", "a");
  expect(factory.git("show", `${ref}:src/build/index.js`)).toBe("paid");
});

test("a worker hears why its gate failed, and its work lands once it is un-ignored, moved or deleted", async () => {
  const script = `${NOTE_PROMPT}; ${WRITE}; T=$FLYWHEEL_TASK
    case $T.$FLYWHEEL_ATTEMPT in
      *.r1) mkdir -p $T/build; echo paid > $T/build/index.js;;
      asks.c1) echo '!asks/build/' >> .gitignore; echo 'NEED .gitignore: it hides my work';;
      moves.c1) mv moves/build moves/made;;
      deletes.c1) rm -r deletes/build;;
    esac`;
  const factory = await plannedFactory([], { files: IGNORES, script });
  factory.addBrief("asks", { owns: "asks.txt, asks/build/index.js", gate: "test -s asks/build/index.js" });
  for (const id of ["moves", "deletes"]) factory.addBrief(id, { owns: `${id}.txt, ${id}/` });
  await factory.ok("drive");

  expect(note(factory, "asks.c1")).toMatch(
    /gates do not see them.*asks\/build\/index.js \(ignored by git\).*Gate 1 failed/s,
  );
  expect(factory.git("show", "main:asks/build/index.js", "main:moves/made/index.js")).toBe("paid\npaid");
  expect(landedTasks(factory).sort()).toEqual(["asks", "deletes", "moves"]);
});

test("build output, and what set-up made or carried, stay unremarked though the unit owns everything", async () => {
  const output = `dist/index.js coverage/index.html node_modules/x/index.js src/__pycache__/a.pyc src/a.js src/a.d.ts
    src/.cache/x.json web/dist/app.js crate/target/debug/out/x.rs src/debug.log src/a.o junit.xml src/mine.local.js
    env/pyvenv.cfg env/lib/x.py src/static/dist/app.js web/package-lock.json .coverage`;
  const factory = await plannedFactory([], {
    files: {
      ".gitignore":
        ".venv\ndist\ncoverage\n__pycache__\n*.js\n*.d.ts\n.cache\ntarget\n*.log\n*.o\njunit.xml\nenv\n*-lock.json\n.coverage\ntool\n",
      ...{ "src/a.ts": "", "web/package.json": "{}", "crate/Cargo.toml": "" },
    },
    config: { worktree: { carry: ["db.json"], setup: "echo 1 > src/client.js" } },
    script: `${WRITE}; echo '// @generated' > src/schema.js; cp /bin/sh src/tool; ln -s /nowhere .venv
      for f in $(echo "${output}") src/client.js db.json; do mkdir -p $(dirname $f); echo made >> $f; done`,
  });
  factory.write({ "db.json": "{}", "src/mine.local.js": "" });
  factory.addBrief("a", { owns: "**" });
  await factory.ok("drive");

  expect(eventsOf(factory, "dispatched")).toHaveLength(1);
  expect(factory.git("show", "--name-only", "--format=", "main")).toBe("a.txt");
  expect(factory.git("for-each-ref", "refs/flywheel/leftovers")).toBe("");
});

test("an ignored file that no tool is known to leave counts as work", async () => {
  const work = [
    "assets/café logo.png",
    "config.json",
    "src/.env.test",
    "src/a.json",
    "src/lib/util.py",
    "src/seed.bin",
  ];
  const factory = await plannedFactory([], {
    files: { ".gitignore": "*.png\n*.json\n.env*\nlib/\n*.bin\n*.log\n", "src/a.ts": "" },
    config: ONCE,
    script: `${WRITE}; mkdir -p assets src/lib samples
      for f in '${work.join("' '")}' samples/a.log src/a.log; do echo paid > "$f"; done`,
  });
  factory.addBrief("a", { owns: "**, samples/*.log" });
  await factory.flywheel("drive");

  expect(reasonsOf(factory, "a")).toEqual([...work, "samples/a.log"].sort().map((path) => `ignored ${path}`));
  expect(factory.git("show", `${unsavedOf(factory, "a").ref}:${work[0]}`)).toBe("paid");
});

test("a person lets a held unit land by mending its cell, or by disowning the file", async () => {
  const script = `${WRITE}; mkdir -p $FLYWHEEL_TASK/build; echo paid > $FLYWHEEL_TASK/build/index.js`;
  const factory = await plannedFactory([], { files: IGNORES, config: ONCE, script });
  for (const id of ["a", "b"]) factory.addBrief(id, { owns: `${id}.txt, ${id}/` });
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual([]);

  await factory.ok("take", "a");
  renameSync(join(cellOf(factory, "a"), "a/build"), join(cellOf(factory, "a"), "a/made"));
  await factory.ok("take", "a", "--done");
  factory.addBrief("b", { owns: "b.txt, b/, !b/build/" });
  await factory.ok("log", "--task", "b", "--kind", "amended");
  await factory.ok("retry", "b");
  await factory.ok("drive");
  expect(landedTasks(factory).sort()).toEqual(["a", "b"]);
  expect(factory.git("show", "main:a/made/index.js")).toBe("paid");
});

test("a submodule's edits count whatever its folder is called, and its build output does not", async () => {
  const script = `${WRITE}; cd vendor/lib; echo paid > l.txt; mkdir __pycache__; touch __pycache__/l.pyc`;
  const factory = await plannedFactory([], { config: ONCE, script });
  addSubmodule(factory, "vendor/lib");
  factory.addBrief("a", { owns: "**" });
  await factory.flywheel("drive");
  expect(reasonsOf(factory, "a")).toEqual(["submodule vendor/lib/l.txt"]);
});

test("what a brief names counts, whatever it looks like", async () => {
  const factory = await plannedFactory([], {
    files: { ".gitignore": "dist/\n*.log\n*.csv\n" },
    config: { ...ONCE, worktree: { carry: [".env"], setup: "echo 1 > made.log" } },
    script: `${WRITE}; mkdir -p dist/__pycache__ node_modules/x 'app/[id]' data fixture/.git
      for f in dist/a.bin dist/__pycache__/a.pyc node_modules/x/i.js 'app/[id]/a.log' data/new.csv fixture/.git/HEAD .env other.log
      do echo paid >> "$f"; done`,
  });
  factory.write({ ".env": "" });
  const owns = "a.txt, dist/, node_modules/x/i.js, app/[id]/a.log, data/*.csv, fixture/.git/HEAD, .env, made.log";
  factory.addBrief("a", { owns });
  await factory.flywheel("drive");

  expect(reasonsOf(factory, "a")).toEqual([
    "carried .env",
    "ignored app/[id]/a.log",
    "ignored data/new.csv",
    "ignored dist/a.bin",
    "refused fixture/.git/HEAD",
    "ignored node_modules/x/i.js",
  ]);
});

test("work in a submodule or another's checkout is kept, and no config there is obeyed", async () => {
  const script = `${WRITE}; T=$FLYWHEEL_TASK
    case $T in
      edits) echo paid > edits/l.txt; echo paid > edits/new.txt; rm edits/gone.txt; touch edits/a.o
        printf '[filter "f"]\\nclean = touch %s/obeyed\\n' "$NOTES" >> edits/.git/config
        echo '* filter=f' > edits/.git/attributes; printf '[core]\\nattributesFile = .git/attributes\\n' >> edits/.git/config;;
      empty) echo paid > empty/new.txt;;
      idle) touch idle/l.txt idle/a.o;;
      nested) mkdir nested; echo "gitdir: $PWD/idle/.git" > nested/.git; echo paid > nested/a;;
    esac`;
  const factory = await plannedFactory([], { config: ONCE, script });
  for (const path of ["edits", "empty", "idle"]) addSubmodule(factory, path);
  factory.git("submodule", "deinit", "-q", "-f", "empty");
  for (const id of ["edits", "empty", "idle", "nested"]) factory.addBrief(id, { owns: `${id}.txt, ${id}` });
  await factory.flywheel("drive");

  expect(landedTasks(factory)).toEqual(["idle"]);
  expect(reasonsOf(factory, "edits")).toEqual(
    ["gone.txt", "l.txt", "new.txt"].map((name) => `submodule edits/${name}`),
  );
  expect(reasonsOf(factory, "empty")).toEqual(["submodule empty/new.txt"]);
  expect(reasonsOf(factory, "nested")).toEqual(["nested nested/a"]);
  expect(factory.git("show", `${unsavedOf(factory, "edits").ref}:edits/l.txt`)).toBe("paid");
  expect(existsSync(join(factory.notes, "obeyed"))).toBe(false);
});

test("a submodule moves to a commit that the main checkout has, and not to one that only the cell has", async () => {
  const factory = await plannedFactory([], { script: WRITE });
  addSubmodule(factory, "lib");
  const commitIn = (dir, text) => {
    factory.write({ [join(relative(factory.dir, dir), "l.txt")]: text });
    factory.git("-C", dir, "-c", "user.name=T", "-c", "user.email=t@example.invalid", "commit", "-qam", text);
    return factory.git("-C", dir, "rev-parse", "HEAD");
  };
  const recorded = factory.git("rev-parse", "HEAD:lib");
  const newer = commitIn(join(factory.dir, "lib"), "newer");
  await factory.plan("a", { owns: "a.txt, lib" });
  await factory.ok("run", "a", "--worktree");
  const lib = join(cellOf(factory, "a"), "lib");

  commitIn(lib, "paid");
  expect(await factory.exits(5, "validate", "a")).toContain("no snapshot can take lib/l.txt");
  expect(factory.git("rev-parse", "fw/a:lib")).toBe(recorded);
  factory.git("-C", lib, "checkout", "-q", newer);
  await factory.ok("validate", "a");
  expect(factory.git("rev-parse", "fw/a:lib")).toBe(newer);
});

test("a file that git refuses sends its unit back, and the rest is taken", async () => {
  const script = `${NOTE_PROMPT}; ${WRITE}; T=$FLYWHEEL_TASK; mkdir -p $T
    case $T.$FLYWHEEL_ATTEMPT in
      name.r1) mkdir name/.GIT; echo paid > name/.GIT/x; echo paid > name/fine;;
      name.c1) mv name/.GIT name/git;;
      filter.*) echo bad > filter/old.enc; echo bad > filter/new.enc; echo good > filter/fine.enc;;
    esac`;
  const files = { ".gitattributes": "*.enc filter=picky\n", "filter/old.enc": "good\n" };
  const factory = await plannedFactory([], { files, script, config: { limits: { max_attempts: 2 } } });
  for (const [key, value] of Object.entries({ clean: "grep good", smudge: "cat", required: "true" }))
    factory.git("config", `filter.picky.${key}`, value);
  for (const id of ["name", "filter"]) factory.addBrief(id, { owns: `${id}.txt, ${id}/` });
  await factory.flywheel("drive");

  const first = eventsOf(factory, "finished").find(({ task }) => task === "name");
  expect(factory.git("show", `${first.commit}:name/fine`, `${first.unsaved.ref}:name/_.GIT/x`)).toBe("paid\npaid");
  expect(note(factory, "name.c1")).toContain("name/.GIT/x (refused by git add)");
  expect(landedTasks(factory)).toEqual(["name"]);
  expect(reasonsOf(factory, "filter")).toEqual(["refused filter/new.enc", "refused filter/old.enc"]);
  expect(factory.git("show", "fw/filter:filter/fine.enc")).toBe("good");
  await factory.ok("gc");
  factory.git("commit", "-qm", "Move on", "--allow-empty");
  await factory.ok("rebase", "filter");
  expect(await factory.exits(5, "validate", "filter")).toContain("filter/old.enc");
  await factory.ok("withdraw", "filter");
  expect(factory.git("show", `${unsavedOf(factory, "filter").ref}:filter/old.enc`)).toBe("bad");
});

test("files and folders that cannot be read are kept", async ({ skip }) => {
  const factory = await plannedFactory([], {
    files: { "src/old/a": "old\n", "src/b": "old\n" },
    config: ONCE,
    script: `${WRITE}; cd src; mkdir new; for f in old/a new/a b c; do echo paid > $f; done; chmod 000 old new b c`,
  });
  writeFileSync(join(factory.notes, "barred"), "", { mode: 0 });
  skip(
    await access(join(factory.notes, "barred"), constants.R_OK).then(
      () => true,
      () => false,
    ),
    "root reads any file",
  );
  factory.addBrief("a", { owns: "a.txt, src/" });
  await factory.flywheel("drive");

  expect(reasonsOf(factory, "a")).toEqual(["b", "c", "new/", "old/"].map((path) => `refused src/${path}`));
  await factory.ok("withdraw", "a");
  for (const folder of ["new", "old"]) chmodSync(join(cellOf(factory, "a"), "src", folder), 0o700);
  for (const path of ["old/a", "new/a", "b", "c"])
    expect(factory.git("show", `${unsavedOf(factory, "a").ref}:src/${path}`)).toBe("paid");
});

test("a lost attempt's files are kept, and still count after the next attempt", async () => {
  const script = `${WRITE}; [ $FLYWHEEL_ATTEMPT != r1 ] || { ${WRITE_IGNORED}; ${pauseAt("wrote")}; }`;
  const factory = await plannedFactory([], { files: IGNORES, config: ONCE, script });
  factory.addBrief("a", { owns: "a.txt, src/" });
  const drive = factory.start(["drive"]);
  await reached(factory, "wrote");
  drive.kill("SIGKILL");
  await drive;
  await eventually(async () => {
    await factory.flywheel("recover", "--apply");
    expect(eventsOf(factory, "lost")).toMatchObject([{ unsaved: { count: 1 } }]);
  });
  await factory.flywheel("drive");
  expect(reasonsOf(factory, "a")).toEqual(["ignored src/build/index.js"]);
  expect(landedTasks(factory)).toEqual([]);
});

test("in the owner's checkout only what the worker wrote counts, and it stays where it is", async () => {
  const factory = await plannedFactory([], { files: IGNORES, script: `${WRITE}; ${WRITE_IGNORED}` });
  factory.write({ "src/mine.local.js": "", "src/.GIT/mine": "" });
  await factory.plan("a", { owns: "a.txt, src/" });
  await factory.ok("run", "a");
  expect(unsavedOf(factory, "a")).toEqual({ files: [{ path: "src/build/index.js", why: "ignored" }], count: 1 });
  await factory.exits(5, "validate", "a");

  rmSync(join(factory.dir, "src/build"), { recursive: true });
  await factory.ok("validate", "a");
  factory.write({ "src/late.local.js": "" });
  expect((await factory.flywheel("inspect", "a", "--verdict", "pass", "--session", "me")).all).toContain(
    "src/late.local.js",
  );
});

test("such files come back from a node, and go out again with the correction", async (context) => {
  const script = `${WRITE}
    case $FLYWHEEL_ATTEMPT in
      r1) ${WRITE_IGNORED}; mkdir src/.GIT; echo paid > src/.GIT/x;;
      c1) mv src/.GIT src/git;;
      c2) mv src/build src/made;;
    esac`;
  const factory = await remoteFactory(context, [], { files: IGNORES, script });
  await factory.startNode("one");
  factory.addBrief("a", { owns: "a.txt, src/" });
  await factory.ok("drive");

  expect(eventsOf(factory, "finished").map(({ unsaved }) => unsaved?.count)).toEqual([2, 1, undefined]);
  expect(factory.git("show", "main:src/made/index.js", "main:src/git/x")).toBe("paid\npaid");
});

test("a node keeps such files if they are too large to travel, and nothing lands", async (context) => {
  const script = `${WRITE}; mkdir -p src/build; head -c 34000000 /dev/zero > src/build/data.bin`;
  const factory = await remoteFactory(context, [], { files: IGNORES, script });
  await factory.startNode("one");
  factory.addBrief("a", { owns: "a.txt, src/" });
  const { all } = await factory.flywheel("drive");

  expect(all).toMatch(/no snapshot can take src\/build\/data.bin.*kept at.*-unsaved-/s);
  expect(eventsOf(factory, "finished")).toMatchObject([{ wrote: [] }]);
  expect(landedTasks(factory)).toEqual([]);
});

test("an edit in a node's submodule holds the unit until it is undone, and an un-ignored file lands", async (context) => {
  const script = `${WRITE}
    case $FLYWHEEL_ATTEMPT in
      r1) ${WRITE_IGNORED}; echo paid > lib/l.txt;;
      c1) cp lib/l.txt src/l.txt; echo old > lib/l.txt; echo '!build/' > src/.gitignore;;
    esac`;
  const factory = await remoteFactory(context, [], { files: IGNORES, script });
  addSubmodule(factory, "lib");
  factory.git("push", "-q", "origin", "main");
  const node = await factory.startNode("one");
  factory.git("-C", node.dir, "-c", "protocol.file.allow=always", "submodule", "update", "-q", "--init");
  factory.addBrief("a", { owns: "a.txt, src/, lib" });
  await factory.ok("drive");

  expect(eventsOf(factory, "finished").map(({ unsaved }) => unsaved?.count)).toEqual([2, undefined]);
  expect(factory.git("show", "main:src/build/index.js", "main:src/l.txt")).toBe("paid\npaid");
});
