import fc from "fast-check";

const SHA = "a".repeat(64);
export const tree = (n) => String(n).padStart(40, "0");
const header = (Gates = ["make test"]) => ({ Owns: ["src/"], Needs: [], Gates, SHA256: SHA });
const brief = (sha256, gates) => ({ brief: "b.txt", sha256, header: header(gates), owns: ["src/"], needs: [] });
const measured = (n) => ({ tree: tree(n), commit: tree(n), persona: "supervisor" });
const make =
  (kind, fields) =>
  (task, own = {}) => ({ task, kind, ...fields, ...own });

/** A valid event of each kind; the second argument replaces fields. */
export const events = {
  planned: make("planned", { ...brief(SHA), persona: "planner" }),
  amended: make("amended", brief(SHA, ["make test", "make lint"])),
  dispatched: make("dispatched", {
    ...{ attempt: "r1", adapter: "sim", worker: "default", brief: "b.txt", sha256: SHA, header: header() },
    ...{ path: "p.md", prompt_sha256: SHA, base: tree(0), workdir: "." },
  }),
  started: make("started", { attempt: "r1", session: "worker-1" }),
  finished: make("finished", { attempt: "r1", reason: "stop", steps: 1, wrote: [], cost: 0.1, commit: tree(1) }),
  lost: make("lost", { attempt: "r1", reason: "lease-expired" }),
  validated: make("validated", {
    ...measured(1),
    ...{ gate: "1", command: "make test", rc: 0, duration_ms: 1, path: "g.log", sha256: SHA },
  }),
  owns_checked: make("owns_checked", { ...measured(1), changed: 1, outside: [], markers: [] }),
  inspected: make("inspected", { ...measured(1), persona: "inspector", session: "lead", verdict: "pass" }),
  landing: make("landing", { branch: "main", from: tree(0), commit: tree(1), tree: tree(1), gates: [] }),
  landed: make("landed", { branch: "main", commit: tree(1), tree: tree(1) }),
  withdrawn: make("withdrawn", { note: "not wanted" }),
  blocked: make("blocked", { reason: "stuck" }),
  retried: make("retried", {}),
};

const LINE = ["planned", "dispatched", "started", "finished", "validated", "owns_checked", "inspected", "landed"];

/** A unit's events from its plan up to, and not including, `kind`. */
export const upTo = (task, kind?) => LINE.slice(0, kind && LINE.indexOf(kind)).map((each) => events[each](task));

/** Moves that a factory might try. Those that the rules allow make a legal history. */
export const moves = (length) =>
  fc.array(
    fc.record({
      task: fc.constantFrom("a", "b", "c", "constructor", "__proto__"),
      kinds: fc.oneof(
        fc.constant(LINE),
        fc.subarray(LINE, { minLength: 1 }),
        fc.constantFrom(...Object.keys(events)).map((kind) => [kind]),
      ),
      verdict: fc.constantFrom("pass", "pass", "pass", "rework", "scrap"),
      cost: fc.option(fc.double({ min: 0, max: 3, noNaN: true }), { nil: undefined }),
      inPlace: fc.boolean(),
      note: fc.string({ unit: "binary", minLength: 1 }),
    }),
    { minLength: length, maxLength: length },
  );

/** Tries one move, an event at a time, and lets the door refuse what it will. */
export async function play(ledger, { task, kinds, verdict, cost, inPlace, note }) {
  const tries = kinds.map((kind) =>
    ledger.append((floor) => {
      const unit = floor.unit(task);
      const attempt = unit?.attempt?.id ?? "r1";
      const own = {
        dispatched: { attempt: `r${(unit?.attempts.r ?? 0) + 1}`, in_place: inPlace || undefined },
        started: { attempt },
        finished: { attempt, cost, note },
        lost: { attempt },
        inspected: { verdict },
      };
      return [events[kind](task, own[kind])];
    }),
  );
  tries.push(ledger.append([{ task: "", kind: "staffed", persona: task, session: note }]));
  for (const { reason } of await Promise.allSettled(tries)) if (reason && reason.code !== "refused") throw reason;
}
