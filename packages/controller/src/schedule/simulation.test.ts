import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { checkDraft } from "../../../ledger/src/events/schema.js";
import { Fold } from "../../../ledger/src/floor/fold.js";
import { blockingFindings } from "../../../ledger/src/floor/review.js";
import { awaitsApproval } from "../../../ledger/src/floor/unit.js";
import { judge } from "../../../ledger/src/rules/judge.js";
import { configSchema } from "../config/schema.js";
import { fileFindings, nextRound } from "../stations/review/file-findings.js";
import { decide } from "./decide.js";
import { autoFreeze } from "./limits/freeze.js";
import { pauseOn, pausesAfter } from "./limits/pauses.js";

// The real scheduler, fold and rules, with dice in place of agents, gates, people and crashes.

const HISTORIES = process.env.FLYWHEEL_LONG_TESTS ? 10_000 : 1000;
const MOST_TICKS = 2000;
const SHA = "0".repeat(64);
const FILE = { path: "file", sha256: SHA };
const OWNS = [["a.txt"], ["b.txt"], ["c.txt"], ["d.txt"]];
const FINDING = { severity: "major", category: "c", path: "p", line_no: 0, observed: "o" };
const ADVICE = { summary: "s", contract: "c", premises: [], leverage: "", ideal: "", alternatives: [], rejected: [] };

const CONFIGS = [1, 2, 3].flatMap((max_parallel) =>
  ["off", "on-fail"].map((mode) =>
    configSchema.parse({
      workers: [
        {
          name: "w",
          adapter: "a",
          model: "m",
          max_parallel,
          fallbacks: [{ model: "n", approved: max_parallel === 2 }],
        },
      ],
      limits: { rate_limit_retries: 99, rate_limit_max_wait: "999h" },
      flywheel: { mode },
      staffing: max_parallel === 3 ? { reviewer: {} } : {},
    }),
  ),
);

function check(holds, what) {
  if (!holds) throw new Error(what);
}

class History {
  floor = new Fold();
  busy = new Map();
  /** The attempts of each unit that have failed. */
  failed = new Map();
  now = new Date("2030-01-01");
  objects = 0;
  landings = [];

  constructor(seed) {
    this.seed = seed;
    this.state = hash("sha256", `${seed}`, "buffer").readUInt32BE() || 1;
    this.config = CONFIGS[seed % CONFIGS.length];
  }

  /** A whole number below `sides`, by xorshift. */
  roll(sides) {
    for (const shift of [13, -17, 5]) this.state ^= shift > 0 ? this.state << shift : this.state >>> -shift;
    return (this.state >>> 0) % sides;
  }

  object = () => (++this.objects).toString(16).padStart(40, "0");

  record(...events) {
    for (const event of events) {
      if (this.seed < 100) checkDraft(event);
      const [refusal] = judge(this.floor.unit(event.task), event);
      check(!refusal, `${event.kind} was refused: ${refusal?.problem}`);
      const { failures, attempt } = this.floor.unit(event.task) ?? {};
      this.floor.apply({ ...event, ts: this.now.toISOString() });
      if (this.floor.unit(event.task)?.failures > failures)
        this.failed.set(event.task, new Set(this.failed.get(event.task)).add(attempt.id));
      if (this.floor.unit(event.task)?.failures < failures) this.failed.delete(event.task);
    }
  }

  planned(task, needs, more) {
    const header = { Owns: OWNS[this.roll(4)], Needs: needs, Gates: ["gate"], SHA256: SHA };
    return {
      task,
      kind: "planned",
      persona: "planner",
      brief: "b",
      sha256: SHA,
      header,
      owns: header.Owns,
      needs,
      ...more,
    };
  }

  startingPoint({ header }) {
    const needs = header.Needs.map((id) => this.floor.unit(id));
    check(
      needs.every(({ status }) => status === "landed" || status === "passed"),
      "work began on a need that has not passed",
    );
    const unlanded = needs.filter(({ pass }) => pass).map(({ id, pass }) => [id, pass.commit]);
    return { base: this.object(), stacked_on: unlanded.length > 0 ? Object.fromEntries(unlanded) : undefined };
  }

  reading = (task, commit, rc) => ({
    ...{ task, kind: "validated", tree: commit, commit, persona: "supervisor" },
    ...{ gate: "1", command: "gate", rc, duration_ms: 1, ...FILE },
  });

  verdict = ({ id: task, snapshot: commit }, verdict, causes, session = "drive") => ({
    ...{ task, kind: "inspected", tree: commit, commit, persona: "inspector" },
    ...{ session, verdict, causes },
  });

  dispatch(unit, { worker, model, route }) {
    const { floor, config, now } = this;
    const running = [...floor.open.values()].filter(
      ({ id, status }) => status === "dispatched" && this.busy.get(id) === "DISPATCH",
    );
    check(running.length < config.workers[0].max_parallel, "a worker ran more than max_parallel");
    check(!running.some(({ header }) => header.Owns[0] === unit.header.Owns[0]), "two running units own one path");
    check(!pauseOn(floor, { worker: config.workers[0], model }, now), "a paused model was started");
    check(!floor.freeze || floor.freeze.reason, "an agent was started under a freeze");
    check(
      unit.messages || this.failed.get(unit.id)?.size !== config.limits.max_attempts,
      "a unit got an attempt too many",
    );
    const isFresh = !unit.attempt || unit.course?.next === "fresh";
    const attempt = isFresh ? `r${unit.attempts.r + 1}` : `c${unit.attempts.c + 1}`;
    this.record({
      ...{
        task: unit.id,
        kind: "dispatched",
        attempt,
        adapter: "a",
        worker,
        model,
        route,
        brief: "b",
        header: unit.header,
      },
      messages: unit.messages?.length,
      ...{
        ...FILE,
        prompt_sha256: SHA,
        workdir: "cell",
        ...(unit.attempt ? { base: unit.base } : this.startingPoint(unit)),
      },
    });
  }

  finish({ id: task, attempt }) {
    const resetAt = new Date(this.now.getTime() + 3_600_000).toISOString();
    const troubles = [{ reason: "rate-limited" }, { reason: "error", cause: "provider" }, { reason: "interrupted" }];
    const ending = troubles[this.roll(12)] ?? { reason: "stop" };
    const limit =
      ending.reason === "rate-limited" && this.roll(2) ? { resetAt, account: this.roll(2) === 0 } : undefined;
    const seat = { worker: this.config.workers[0], model: attempt.model };
    if (ending.reason === "stop" && this.roll(12) === 0)
      this.record({ task, kind: "report", attempt: attempt.id, ...FILE, question: "Which?" });
    this.record(
      { task, kind: "finished", attempt: attempt.id, ...ending, steps: 1, wrote: [], commit: this.object() },
      ...pausesAfter(this.floor, this.config, this.now, seat, { ...ending, limit, steps: 1, task, wrote: false }),
    );
  }

  /** A landing takes two steps, so that a crash can come between them. */
  land(unit) {
    const { id: task, landing, stackedOn = {} } = unit;
    const isAhead = (id) => this.floor.unit(id).status !== "landed";
    if (Object.keys(stackedOn).some(isAhead)) return !Object.keys(stackedOn).some((id) => this.busy.get(id) === "LAND");
    if (landing) {
      check(!unit.header.Needs.some(isAhead), "a unit landed before its need");
      check(this.seed % 5 > 0 || unit.approvedTree === unit.pass.tree, "a unit landed unapproved");
      check(
        !this.config.staffing.reviewer || unit.review.verdicts.at(-1).tree === unit.pass.tree,
        "a unit landed unreviewed",
      );
      this.landings.push(task);
      this.record({ task, kind: "landed", branch: "main", commit: landing.commit, tree: landing.tree });
      return true;
    }
    const commit = this.object();
    if (this.roll(6) === 0) {
      this.record({ task, kind: "rebased", base: this.object(), commit, conflicts: [] });
      this.record(this.verdict(this.floor.unit(task), "rework", [this.roll(2) ? "conflict" : "integration"]));
      return true;
    }
    this.record(this.reading(task, commit, 0), {
      task,
      kind: "landing",
      branch: "main",
      from: commit,
      commit,
      tree: commit,
      gates: [],
    });
    return false;
  }

  direct({ id: task, attempt, parent }) {
    const decision = ["hold", "pivot", "reduce", "expand"][this.roll(parent ? 2 : 4)];
    const units = decision === "reduce" || decision === "expand" ? [`${task}-${attempt.id}`] : [];
    this.record(
      { task, kind: "directed", attempt: attempt.id, session: "director", decision, units, ...ADVICE },
      ...units.map((id) => this.planned(id, [], { parent: task })),
    );
  }

  review(unit) {
    const found = this.roll(4) === 0 ? [{ ...FINDING, title: this.object() }] : [];
    const resolved = blockingFindings(unit).flatMap(({ id }) => (this.roll(4) === 0 ? [] : id));
    const sitting = { tree: unit.snapshot, round: nextRound(unit), seat: "reviewer" };
    this.record(...fileFindings(unit, sitting, { found, resolved, by: { session: "reviewer" } }));
  }

  /** Does a station's work, or the next part of it. False if it has more to do. */
  work(unit, kind) {
    const { id: task, snapshot: commit } = unit;
    if (kind === "LAND") return this.land(unit);
    if (kind === "DISPATCH") this.finish(unit);
    if (kind === "DIRECT") this.direct(unit);
    if (kind === "REVIEW") this.review(unit);
    if (kind === "REQUEST_APPROVAL") this.record({ task, kind: "approval_requested", tree: unit.pass.tree });
    if (kind === "BLOCK") this.record({ task, kind: "blocked", reason: "blocked" });
    if (kind === "MARK_LOST")
      this.record({ task, kind: "lost", attempt: unit.attempt.id, reason: "lease-expired", commit: this.object() });
    if (kind === "VALIDATE") {
      const check = {
        task,
        kind: "owns_checked",
        tree: commit,
        commit,
        persona: "supervisor",
        changed: 1,
        outside: [],
        markers: [],
      };
      this.record(this.reading(task, commit, this.roll(3) === 0 ? 1 : 0), check);
    }
    if (kind === "REQUEST_INSPECTION") {
      const causes = unit.moved ? ["gate", "moved"] : ["gate"];
      const faults = unit.readings.at(-1).rc !== 0 ? causes : blockingFindings(unit).length > 0 && ["review"];
      this.record(faults ? this.verdict(unit, "rework", faults) : this.verdict(unit, "pass"));
    }
    return true;
  }

  meddle() {
    const idle = [...this.floor.open.values()].filter(({ id, landing }) => !this.busy.has(id) && !landing);
    const unit = idle[this.roll(idle.length || 1)];
    const chance = this.roll(40);
    if (chance === 0) this.busy.clear();
    if (chance === 1) this.record({ task: "", kind: "suspended", session: "person" });
    if (chance === 2 && unit) this.record({ task: unit.id, kind: "stopped", session: "person" });
    if (chance === 4 && unit) this.record({ task: unit.id, kind: "steered", session: "person", note: "Left" });
    if (chance === 3 && unit?.pass) this.record(this.verdict(unit, "rework", [], "person"));
  }

  /** The person comes back and undoes what they did. False if there was nothing. */
  relent() {
    const stopped = [...this.floor.open.values()].filter(({ stopped }) => stopped);
    const isFrozen = this.floor.freeze?.session === "person";
    this.record(...stopped.map(({ id }) => ({ task: id, kind: "retried" })));
    if (isFrozen) this.record({ task: "", kind: "unsuspended", session: "person" });
    const waiting = [...this.floor.open.values()].filter((unit) => unit.question || awaitsApproval(unit));
    for (const { id: task, question, pass } of waiting) {
      const word = question
        ? { kind: "answered", note: "That" }
        : { kind: "approved", tree: pass.tree, objections: [] };
      this.record({ task, session: "person", ...word });
    }
    return isFrozen || stopped.length + waiting.length > 0;
  }

  tick() {
    const { floor, config, busy } = this;
    this.meddle();
    this.record(...autoFreeze(floor, config, this.now));
    const actions = decide(floor, { busy, held: new Map(), approve: this.seed % 5 === 0 }, config, this.now);
    this.actions = actions;
    check(actions.length === floor.open.size, "a unit has no action, or two");
    for (const { task, kind, assignment } of actions.filter(({ kind }) => kind !== "WAIT" && kind !== "HOLD")) {
      check(!busy.has(task), "a unit was at two stations");
      busy.set(task, kind);
      if (kind === "DISPATCH") this.dispatch(floor.unit(task), assignment);
      if (kind === "REBASE")
        this.record({
          task,
          kind: "rebased",
          ...this.startingPoint(floor.unit(task)),
          commit: this.object(),
          conflicts: [],
        });
    }
    if (busy.size === 0) {
      const until = actions.find((action) => action.until)?.until;
      if (until) this.now = new Date(until);
      return until || this.relent();
    }
    const [task, kind] = [...busy][this.roll(busy.size)];
    if (this.work(floor.unit(task), kind)) busy.delete(task);
    return true;
  }

  run() {
    const ids = Array.from({ length: 2 + this.roll(4) }, (_, index) => `u${index}`);
    for (const [index, id] of ids.entries())
      this.record(
        this.planned(
          id,
          ids.slice(0, index).filter(() => this.roll(3) === 0),
        ),
      );
    for (let ticks = 0; this.tick(); ticks++) check(ticks < MOST_TICKS, "the line never came to rest");

    check(new Set(this.landings).size === this.landings.length, "a unit landed twice");
    const isStuck = (unit) =>
      unit.status === "blocked" ||
      [...unit.header.Needs, ...(unit.course?.awaits ?? [])].some(
        (id) => this.floor.open.has(id) && isStuck(this.floor.unit(id)),
      );
    for (const unit of this.floor.open.values())
      check(
        isStuck(unit),
        `${unit.id} was left ${unit.status}, with nothing in its way: ${this.actions.map(({ task, reason }) => `${task}: ${reason}`).join("; ")}`,
      );
    return this.landings.length;
  }
}

test(`the line keeps its invariants over ${HISTORIES} histories of crashes, limits, verdicts and meddling`, () => {
  let landed = 0;
  for (let seed = 0; seed < HISTORIES; seed++) {
    try {
      landed += new History(seed).run();
    } catch (error) {
      throw new Error(`seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  expect(landed).toBeGreaterThan(2 * HISTORIES);
}, 400_000);
