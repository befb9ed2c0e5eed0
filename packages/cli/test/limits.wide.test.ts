import { expect, test } from "vitest";
import { actedFactory, say, WORK } from "./acted.js";
import { answer } from "./directed.js";

const HOUR = 3_600_000;
const inHours = (hours) => new Date(Date.now() + hours * HOUR).toISOString();
const limited = (limit = {}) => say({ kind: "limit", ...limit }, { kind: "end", reason: "rate-limited", note: "429" });
const DOWN = say({ kind: "end", reason: "error", cause: "provider", note: "500" });
const first = (shell) => `if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${shell}; else ${WORK}; fi`;
const fates = ({ notLanded }) => notLanded.map(({ task, reason }) => `${task}: ${reason}`);

/** Puts the clock forward to the end of whatever the drive waits for. */
const hurry = ({ clock }) => ({
  onProgress({ actions }) {
    const isResting = actions.every(({ kind, reason }) => kind !== "DISPATCH" && !/running|set up/.test(reason));
    const until = actions.find((action) => action.until)?.until;
    if (until && isResting) clock.ahead = Math.max(clock.ahead, Date.parse(until) - Date.now());
  },
});

test("a usage limit spends no attempt: the drive waits for the reset, and each session resumes once", async () => {
  const resetAt = inHours(3);
  const factory = await actedFactory(["a", "b"], {
    script: first(limited({ resetAt, account: true })),
    config: { limits: { max_attempts: 1 } },
  });
  expect(fates(await factory.drive(hurry(factory)))).toEqual([]);

  const resumed = factory.events("dispatched").filter(({ resumes }) => resumes);
  const limitedRuns = factory.events("finished").filter(({ reason }) => reason === "rate-limited");
  expect(resumed.map(({ resumes }) => resumes).sort()).toEqual(limitedRuns.map(({ session }) => session).sort());
  expect(resumed.every(({ ts }) => ts > resetAt)).toBe(true);
  expect(factory.events("paused")[0]).toMatchObject({ account: "acted", reason: "limit", streak: 1 });
  expect(factory.events("paused")[0].model).toBeUndefined();
  expect((await factory.open()).floor().pauses).toEqual([]);
});

test("an approved fallback takes over in the same session, and another vendor's when the account is paused", async () => {
  const factory = await actedFactory(["a"], {
    script: `case $FLYWHEEL_MODEL in
      m) ${limited({ resetAt: inHours(1) })};;
      second) ${limited({ resetAt: inHours(1), account: true })};;
      *) cat > "$NOTES/prompt"; ${WORK};; esac`,
    workers: [
      {
        fallbacks: [
          { model: "unapproved" },
          { model: "second", approved: true },
          { model: "third", approved: true },
          { worker: "spare", approved: true },
        ],
      },
      { name: "spare", adapter: "other", model: "elsewhere" },
    ],
  });
  expect(fates(await factory.drive())).toEqual([]);
  expect(factory.attempts()).toEqual(["a r1 m", "a c1 second resumed", "a c2 elsewhere"]);
  expect(factory.read("../notes/prompt")).toMatch(/Build a.*cut short/s);
  expect((await factory.flywheel("explain", "a")).stdout).toMatch(
    /c1 dispatched acted second \(fallback: m is paused until/,
  );
  expect((await factory.flywheel("status")).stdout).toMatch(
    /the account of acted is paused until .*: it is at its limit/,
  );
});

test("a reset too far off ends the drive, and run refuses until then", async () => {
  const factory = await actedFactory(["a", "b"], {
    script: first(limited({ resetAt: inHours(48) })),
    worker: { max_parallel: 1 },
  });
  expect(fates(await factory.drive())).toEqual(
    ["a", "b"].map((task) => expect.stringContaining(`${task}: m is paused until`)),
  );
  await expect((await factory.open()).run("b")).rejects.toMatchObject({ code: "refused", rule: "rate-limit" });
  expect(factory.attempts()).toEqual(["a r1 m"]);
});

test("a limit with no reset is retried with growing waits, as often as the config says", async () => {
  const factory = await actedFactory(["a"], { script: limited(), config: { limits: { rate_limit_retries: 2 } } });
  expect((await factory.drive(hurry(factory))).notLanded).toMatchObject([{ status: "finished" }]);
  const minutes = factory
    .events("paused")
    .map(({ ts, until }) => Math.round((Date.parse(until) - Date.parse(ts)) / 60_000));
  expect(minutes).toEqual([1, 2, 4]);
  expect((await factory.open()).floor().unit("a").failures).toBe(0);
});

test("run waits a limit out as a drive does", async () => {
  const factory = await actedFactory(["a"], { script: first(limited()), config: { limits: { retry_wait: "50ms" } } });
  const opened = await factory.open();
  await opened.log([{ task: "a", kind: "planned" }]);
  expect(await opened.run("a", { worktree: true })).toMatchObject({ attempt: "c1", reason: "stop" });
  expect(factory.attempts()).toEqual(["a r1 m", "a c1 m resumed"]);
});

test("a window that is nearly used pauses the account before a run fails", async () => {
  const nearly = say({ kind: "limit", resetAt: inHours(24), account: true, used: 0.96 });
  const factory = await actedFactory(["a", "b"], { script: `${nearly}; ${WORK}`, worker: { max_parallel: 1 } });
  expect(fates(await factory.drive())).toEqual([expect.stringMatching(/^b: .* it is close to its limit/)]);
});

test("a bad key stops that worker at once, and no other", async () => {
  const refusal = say({ kind: "end", reason: "error", cause: "auth", note: "set a valid key" });
  const factory = await actedFactory(["a", "b"], {
    script: `if [ $FLYWHEEL_MODEL = m ]; then ${refusal}; sleep 600; else ${WORK}; fi`,
    workers: [{ max_parallel: 1 }, { name: "spare", model: "fine" }],
    config: { lines: [{ name: "spare", worker: "spare" }] },
  });
  factory.addBrief("c", { line: "spare" });
  const why = "the agent was refused by its provider: set a valid key";
  expect(fates(await factory.drive())).toEqual([`a: ${why}`, `b: ${why}`]);
  expect(factory.attempts().sort()).toEqual(["a r1 m", "c r1 fine"]);
});

test("an outage is retried, then opens the breaker; one unit probes, and all go on when it is over", async () => {
  const factory = await actedFactory(["a", "b"], {
    script: `echo >> "$NOTES/runs"; if [ $(wc -l < "$NOTES/runs") -le 5 ]; then ${DOWN}; else ${WORK}; fi`,
    config: { limits: { max_attempts: 1 } },
  });
  expect(fates(await factory.drive(hurry(factory)))).toEqual([]);
  const reasons = factory.events("paused").map(({ reason }) => reason);
  expect([reasons[0], reasons.at(-1), reasons.length]).toEqual(["provider-error", "breaker", 5]);
  const kinds = factory.events().flatMap(({ kind }) => (/^(dispatched|paused|unpaused)$/.test(kind) ? kind : []));
  expect(kinds.slice(-4)).toEqual(["paused", "dispatched", "unpaused", "dispatched"]);
});

test("a unit that alone breaks the provider is stopped, and holds no other up", async () => {
  const factory = await actedFactory(["bad", "c", "d"], {
    script: `if [ $FLYWHEEL_TASK = bad ]; then ${DOWN}; else ${WORK}; fi`,
    worker: { max_parallel: 1 },
    config: { limits: { rate_limit_max_wait: "30m" } },
  });
  expect(fates(await factory.drive(hurry(factory)))).toEqual([expect.stringMatching(/^bad: /)]);
});

test("per_host and rate_per_minute hold over all workers", async () => {
  const factory = await actedFactory(["a", "b", "c"], {
    script: `mkdir "$NOTES/busy" || exit 1; sleep 0.2; rm -r "$NOTES/busy"; ${WORK}`,
    config: { limits: { per_host: 1, rate_per_minute: 0.5, max_attempts: 1 } },
  });
  expect(fates(await factory.drive(hurry(factory)))).toEqual([]);
  const [a, b, c] = factory.events("dispatched").map(({ ts }) => Date.parse(ts));
  expect(Math.min(b - a, c - b)).toBeGreaterThanOrEqual(120_000);
});

test("a limit that comes after a few replies and no work is not retried for ever, and nor is a session that never was", async () => {
  const steps = say({ kind: "step" }, { kind: "step" }, { kind: "usage", tokens: { input: 1.5 } });
  const factory = await actedFactory(["a"], {
    script: `case $FLYWHEEL_TASK in a) ${steps}; ${limited()};; b) ${say({ kind: "end", reason: "start-failed", cause: "session-lost" })};; esac`,
    workers: [{}, { name: "spare", model: "n" }],
    config: { limits: { rate_limit_retries: 1 }, lines: [{ name: "spare", worker: "spare" }] },
  });
  factory.addBrief("b", { line: "spare" });
  await factory.drive(hurry(factory));
  expect(factory.attempts().sort()).toEqual(["a c1 m resumed", "a r1 m", "b r1 n"]);
});

test("a guard that is down costs no second review, and a director takes no worker's fallback", async () => {
  const reply = (value) =>
    say({ kind: "text", text: JSON.stringify(value) }, { kind: "end", reason: "stop" }).replaceAll(
      "echo ",
      "printf '%s\\n' ",
    );
  const once = (shell) => `if [ ! -e "$NOTES/$FLYWHEEL_ROLE" ]; then touch "$NOTES/$FLYWHEEL_ROLE"; ${shell}; exit; fi`;
  const factory = await actedFactory(["a"], {
    script: `case $FLYWHEEL_ROLE in
      director) ${once(limited())}; ${reply(answer("hold"))};;
      guard) ${once(DOWN)}; ${reply({ verdict: "pass" })};;
      *) ${first(say({ kind: "end", reason: "stop" }))};; esac`,
    workers: [{ fallbacks: [{ model: "cheap", approved: true }] }],
    config: { flywheel: { mode: "on-fail", model: "wise", guard: "on" } },
  });
  expect(fates(await factory.drive(hurry(factory)))).toEqual([]);
  expect(factory.events("asked").map(({ role, model, reason }) => `${role} ${model} ${reason}`)).toEqual([
    "director wise rate-limited",
    "director wise stop",
    "guard wise error",
    "guard wise stop",
  ]);
});
