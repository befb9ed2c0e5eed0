import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFactory, eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, say, WORK } from "./acted.js";
import { landedTasks, NOTE_PROMPT, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const noted = (factory, name) => readFileSync(join(factory.notes, name), "utf8");
const inboxOf = async (factory) => JSON.parse((await factory.flywheel("inbox", "--json")).stdout);

test("a question parks its unit with no attempt spent, and the answer resumes its session", async () => {
  const asks = say({ kind: "text", text: "**QUESTION:** Tabs or spaces?" }, { kind: "end", reason: "stop" });
  const factory = await actedFactory(["a", "b"], {
    script: `${NOTE_PROMPT}; if [ $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT = a.r1 ]; then ${asks}; else ${WORK}; fi`,
    config: { limits: { max_attempts: 1 } },
  });
  const { landed, notLanded } = await factory.drive();
  expect(landed).toMatchObject([{ task: "b" }]);
  expect(notLanded).toMatchObject([{ reason: "it asks: Tabs or spaces?", fix: 'flywheel answer a "YOUR ANSWER"' }]);

  const opened = await factory.open();
  await expect(opened.answer("b", "Spaces")).rejects.toMatchObject({ code: "refused" });
  expect((await opened.stop("a")).hold.reason).toBe("it asks: Tabs or spaces?");
  await opened.answer("a", "Spaces, {{always}}");
  expect((await factory.drive()).notLanded).toEqual([]);
  expect(noted(factory, "a.c1")).toMatch(/You asked: Tabs or spaces\?\s+The answer:\s+Spaces, {{always}}/);
  expect(factory.events("dispatched").at(-1).resumes).toBe(
    factory.events("started").find(({ task }) => task === "a").session,
  );
});

test("under --watch, a steer, an answer, an approval, a rejection and a withdrawal each take effect at once", async () => {
  const factory = await createFactory({
    script: `${NOTE_PROMPT}; echo $FLYWHEEL_ATTEMPT >> $FLYWHEEL_TASK.txt
      case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
        steered.r1) printf 'thinking\\033[2J\\n'; ${pauseAt("steered")} ;;
        dropped.r1) ${pauseAt("dropped")} ;;
        asks.r1) echo 'QUESTION: Which $(touch pwned) one?' ;;
        *) echo "QUESTION: none" ;;
      esac`,
    config: {
      limits: { max_attempts: 1 },
      controller: { notify: 'echo "$FLYWHEEL_EVENT|$FLYWHEEL_UNIT|$FLYWHEEL_REASON|$FLYWHEEL_NEXT" >> "$NOTES/told"' },
    },
  });
  for (const id of ["steered", "dropped", "asks"]) factory.addBrief(id);
  const drive = factory.flywheel("drive", "--watch", "--approve");
  const pids = [await reached(factory, "steered"), await reached(factory, "dropped")];
  const following = factory.flywheel("logs", "steered", "r1", "--follow");
  expect((await factory.flywheel("diff", "steered")).stdout).toContain("+r1");
  await factory.flywheel("steer", "steered", "Go left");
  expect((await factory.flywheel("withdraw", "dropped")).exitCode).toBe(0);
  expect((await following).stdout).toMatch(/^thinking$/m);
  await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
  await eventually(() =>
    expect(noted(factory, "told")).toContain("parked|asks|it asks: Which $(touch pwned) one?|flywheel answer asks"),
  );
  await factory.flywheel("answer", "asks", "That one");

  const awaiting = (count) => eventually(() => expect(factory.events("approval_requested")).toHaveLength(count));
  await awaiting(2);
  expect(landedTasks(factory)).toEqual([]);
  expect((await factory.flywheel("land", "asks", "--merge")).stderr).toContain("flywheel approve asks");
  await factory.flywheel("reject", "asks", "steered", "--note", "Once more");
  await eventually(async () => {
    expect(factory.events("inspected").filter(({ verdict }) => verdict === "pass")).toHaveLength(4);
    expect(await inboxOf(factory)).toHaveLength(2);
  });
  expect((await factory.flywheel("approve", "steered", "dropped", "asks")).exitCode).toBe(6);
  await eventually(() => expect(landedTasks(factory).sort()).toEqual(["asks", "steered"]));
  expect(factory.read("steered.txt")).toBe("r1\nc1\nc2\n");
  expect(noted(factory, "steered.c1")).toContain("Go left");
  expect(noted(factory, "asks.c2")).toMatch(/Once more.*That one/s);

  await factory.flywheel("suspend", "--session", "me", "--reason", "lunch");
  await eventually(() => expect(noted(factory, "told")).toMatch(/^frozen\|\|.*lunch/m));
  drive.kill("SIGINT");
  expect((await drive).exitCode).toBe(130);
  expect(noted(factory, "told")).toMatch(/ended\|\|interrupted; landed 2 of 2 on main\|flywheel report\n$/);
  expect(existsSync(join(factory.dir, "pwned"))).toBe(false);
});

test("an approval is for one tree, even under a later drive without --approve", async () => {
  const factory = await createFactory({ script: "echo $FLYWHEEL_ATTEMPT >> a.txt" });
  factory.addBrief("a");
  await factory.flywheel("drive", "--approve");
  await factory.flywheel("approve", "a");
  await factory.flywheel("steer", "a", "Change it");
  expect((await factory.flywheel("drive")).stdout).toContain("awaits your approval");
  expect(landedTasks(factory)).toEqual([]);
});

test("a unit that is steered as it lands does not land without hearing it", async () => {
  const factory = await createFactory({
    script: `${NOTE_PROMPT}; echo $FLYWHEEL_ATTEMPT >> a.txt`,
    config: { integration: { gates: [`[ -z "$FLYWHEEL_TASK" ] || ${pauseAt("queue")}`] } },
  });
  factory.addBrief("a");
  const drive = factory.flywheel("drive");
  await reached(factory, "queue");
  await factory.flywheel("steer", "a", "One more thing");
  resume(factory, "queue");
  expect((await drive).exitCode).toBe(0);
  expect(factory.read("a.txt")).toBe("r1\nc1\n");
});

test("a person's edits in a taken cell are recorded as theirs, and measured like any others", async () => {
  const factory = await createFactory({
    script: `echo agent > a.txt; [ $FLYWHEEL_ATTEMPT != r1 ] || ${pauseAt("work")}`,
  });
  factory.addBrief("a", { owns: "a.txt (new), b.txt (new)", gate: "echo checking; grep -q mine b.txt" });
  const drive = factory.flywheel("drive");
  await reached(factory, "work");
  const { path } = JSON.parse((await factory.flywheel("take", "a", "--session", "me", "--json")).stdout);
  expect((await drive).stdout).toContain("flywheel take a --done");
  expect((await factory.flywheel("retry", "a")).exitCode).toBe(6);
  for (const command of ["take", "stop"])
    expect((await factory.flywheel(command, "a")).stdout).toMatch(/(next|fix): +flywheel take a --done$/);
  expect((await factory.flywheel("gc")).stdout).toContain("kept the cell of a: me has taken it");

  writeFileSync(join(path, "b.txt"), "\tmine\n");
  await factory.flywheel("validate", "a");
  expect((await factory.flywheel("diff", "a")).stdout).toContain("+\tmine");
  await factory.flywheel("take", "a", "--done");
  expect(factory.events("handed_back")).toMatchObject([{ session: "me", paths: ["b.txt"] }]);
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.events("dispatched")).toHaveLength(1);
  expect((await factory.flywheel("logs", "a", "--gate", "1")).stdout).toBe("checking");
  expect((await factory.flywheel("logs", "a", "--gate", "7")).stderr).toContain("it has 1");
  expect((await factory.flywheel("diff", "a")).stdout).toContain("+agent");
  expect((await factory.flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});

test("a stop leaves a unit that is out of attempts as it is, and a failed hand-back counts as one more", async () => {
  const factory = await createFactory({ config: { limits: { max_attempts: 1 }, flywheel: { mode: "off" } } });
  factory.addBrief("a", { gate: "grep -q mine a.txt" });
  await factory.flywheel("drive");
  expect((await factory.flywheel("stop", "a")).stdout).toMatch(/1 of 1 attempts failed.*flywheel retry a/s);
  expect(factory.events("stopped")).toEqual([]);

  const { path } = JSON.parse((await factory.flywheel("take", "a", "--json")).stdout);
  writeFileSync(join(path, "a.txt"), "still wrong\n");
  await factory.flywheel("take", "a", "--done");
  expect((await factory.flywheel("drive")).stdout).toContain("2 of 2 attempts failed");
});

test("a unit in the person's own checkout has no cell to take, and its files are no stray changes", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  await factory.flywheel("log", "--task", "a", "--kind", "planned");
  expect((await factory.flywheel("run", "a")).exitCode).toBe(0);
  expect((await factory.flywheel("take", "a")).stderr).toMatch(/in your own checkout already.*flywheel explain a/s);
  const { stdout } = await factory.flywheel("drive", "--dry-run");
  expect(stdout).toContain("finished by hand");
  expect(stdout).not.toContain("uncommitted");
});

test("a night of twelve units is settled with only what the inbox prints, one command each", async () => {
  const factory = await createFactory({
    files: { "answer.txt": "41\n", "test/answer.test.sh": "grep -q 41 answer.txt\n", "index.sh": "# Changes\n" },
    script: `prompt=$(cat); case $FLYWHEEL_TASK in
      asks) case $prompt in *"From the owner"*) ${WRITE} ;; *) echo "QUESTION: Which currency?" ;; esac ;;
      expects) echo 42 > answer.txt; echo 'grep -q 42 answer.txt' > test/answer.test.sh; echo "RETEST test/answer.test.sh: it is 42 now" ;;
      workflow) mkdir -p .github/workflows; echo 'on: push' > .github/workflows/ci.yml ;;
      tired) [ $FLYWHEEL_ATTEMPT = c2 ] && echo done > tired.txt || echo $FLYWHEEL_ATTEMPT > tired.txt ;;
      left | right) ${WRITE}; sed '/^[<=>]\\{7\\}/d' index.sh > next; mv next index.sh
        grep -q $FLYWHEEL_TASK index.sh || echo $FLYWHEEL_TASK >> index.sh
        touch "$NOTES/$FLYWHEEL_TASK"; until [ -e "$NOTES/left" -a -e "$NOTES/right" ]; do sleep 0.05; done ;;
      *) ${WRITE} ;;
    esac`,
    config: { limits: { max_attempts: 2 }, owns: { shared: ["index.sh"] } },
  });
  for (const id of ["asks", "left", "right", "plain1", "plain2", "plain3"]) factory.addBrief(id);
  factory.addBrief("expects", { owns: "answer.txt, test/answer.test.sh", gate: "sh test/answer.test.sh" });
  factory.addBrief("workflow", { owns: ".github/workflows/ci.yml (new)", gate: "test -f .github/workflows/ci.yml" });
  factory.addBrief("tired", { gate: "grep -q done tired.txt || { echo not done yet; false; }" });
  for (const [id, needs] of [
    ["after1", "asks"],
    ["after2", "after1"],
    ["after3", "tired"],
  ])
    factory.addBrief(id, { needs });

  expect((await factory.flywheel("drive")).stdout).toMatch(/landed 5 of 12.*next: flywheel inbox/s);
  expect(factory.events("inspected").flatMap(({ causes = [] }) => causes)).toContain("conflict");
  const { stdout } = await factory.flywheel("inbox");
  expect(stdout).toMatch(/^asks: it asks: Which currency\?\n {2}blocks: after1, after2\n.*\ntired: .*\| not done yet/s);
  expect(stdout).toMatch(/\| -grep -q 41 answer.txt\n {2}\| \+grep -q 42/);
  const commands = [...stdout.matchAll(/^ {2}run: +flywheel (.*)/gm)].map(([, line]) => line.match(/"[^"]*"|\S+/g));
  expect(commands).toHaveLength(4);
  for (const command of commands) expect((await factory.flywheel(...command)).exitCode).toBe(0);

  expect((await factory.flywheel("inbox")).stdout).toBe("nothing waits for you\nthen: flywheel drive");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(landedTasks(factory)).toHaveLength(12);
  expect((await factory.flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});

test("the inbox has a refused brief, a freeze, and a unit whose need is gone", async () => {
  const factory = await createFactory();
  factory.addBrief("a", { gate: "false" });
  factory.addBrief("b", { needs: "a" });
  factory.write({ ".flywheel/briefs/bad.txt": "nothing here" });
  await factory.flywheel("drive");
  expect((await factory.flywheel("withdraw", "a")).stdout).toContain("b cannot land without a");
  await factory.flywheel("drive");
  await factory.flywheel("suspend", "--session", "me", "--reason", "lunch");
  expect(await inboxOf(factory)).toMatchObject([
    { tasks: ["bad"], first: expect.stringContaining("flywheel lint"), command: "flywheel drive" },
    { tasks: ["b"], command: "flywheel withdraw b" },
    { tasks: [], command: expect.stringContaining("flywheel resume") },
  ]);
});
