import { type Freeze, isStep, type Reading } from "@flywheel-factory/ledger";
import { whoIs } from "@flywheel-factory/text";
import { quote } from "shell-quote";
import { type FactoryError, refused } from "../../basics/error.js";
import type { RefusalRule } from "../../basics/rules.js";
import { describeRework } from "../rework.js";
import { type Command, command, DRIVE, doing, type Hold, replan } from "./hold.js";
import type { ForDrive, ForMending, ForPerson, ForTurn, Wait } from "./wait.js";

/** What ends a wait: a `person`'s word, `mending` something outside the unit, the next `drive`, or only its `turn`. */
export type Ending = "person" | "mending" | "drive" | "turn";

type Describe<W> = (wait: W, task: string) => Hold;
type Table<W extends Wait> = { readonly [K in W["kind"]]: Describe<W & { kind: K }> };

const offer = (reason: string, ...commands: Command[]): Hold => ({ reason, commands, fix: commands[0]?.line });

/** Its fix names both ways, since neither is the usual one. */
const choice = (reason: string, one: Command, other: Command, first = ""): Hold => ({
  ...offer(reason, one, other),
  fix: `${first}${one.line}, or ${other.line}`,
});

/** Something must be done by hand before the command is of use. */
const afterwards = (reason: string, first: string, then: Command, fix = `${first}, then ${then.line}`): Hold => ({
  reason,
  first,
  commands: [then],
  fix,
});

const decision = (reason: string, task: string) =>
  choice(reason, command("approve", task), command("reject", task, "--note WHY"));

/** Work that fails can only be sent back, finished by hand or dropped. */
function asItIs({ why, fault }: { why: string; fault?: string }, task: string): Hold {
  const [sendBack, withdraw] = [command("reject", task, '--note "WHAT TO DO"'), command("withdraw", task)];
  if (fault) return offer(`${why}; it cannot land as it is: ${fault}`, sendBack, command("take", task), withdraw);
  const accept = command("approve", task);
  return { ...choice(why, accept, sendBack), commands: [accept, sendBack, withdraw] };
}

const carryOn = (byHand: boolean, task: string) => (byHand ? command("run", task, "--resume") : DRIVE);
const inspect = (task: string, verdict: string) =>
  command("inspect", task, "--verdict", verdict, "--session YOUR-NAME");
const measure = (byHand: boolean, task: string) => (byHand ? command("validate", task) : DRIVE);
const withNote = (text: string, note?: string) => (note ? `${text}: ${note}` : text);

/** Who froze the factory, until when, and why. */
export const freezeTerms = ({ session, note, until = "it is resumed", reason }: Freeze): string =>
  withNote(`${reason ? "" : `by ${whoIs(session)} `}until ${until}`, note);

function describeRed({ command, rc, reason, note, path }: Omit<Reading, "tree">): string {
  if (reason === "inconclusive") return `${note} (output: ${path})`;
  return `\`${command}\` ${reason === "timeout" ? "times out" : `fails with exit code ${rc}`} (output: ${path})`;
}

const SHIP = command("drive", "--ship");

const PULL_WAITS = {
  review: { awaited: "a review", first: "review" },
  merge: { awaited: "someone to merge it", first: "see to" },
  queue: { awaited: "the forge's queue", first: "wait for" },
};

const PERSON: Table<ForPerson> = {
  stranded: ({ why }, task) => choice(why, replan(task), command("withdraw", task)),
  proposal: ({ by, keys, path }, task) =>
    choice(
      `the ${by} wrote its brief, and used ${keys.join(", ")}`,
      doing("lets it be built from that brief", command("approve", task)),
      doing("drops the unit", command("reject", task, "--note WHY")),
      `read ${path}, then `,
    ),
  taken: ({ session, note }, task) =>
    offer(withNote(`it was taken by ${whoIs(session)}`, note), command("take", task, "--done")),
  stopped: ({ session, note }, task) =>
    offer(withNote(`${whoIs(session)} stopped it`, note), command("retry", task), command("withdraw", task)),
  "not-done": asItIs,
  "no-change": asItIs,
  died: asItIs,
  question: ({ text, asker }, task) =>
    offer(
      `${asker ? `its ${asker}` : "it"} asks: ${text}`,
      command("answer", task, '"YOUR ANSWER"'),
      command("withdraw", task),
    ),
  objection: ({ why, hasSecret }, task) =>
    hasSecret ? offer(why, command("reject", task, '--note "Take the secret out"')) : decision(why, task),
  approval: (_, task) => decision("it has passed, and awaits your approval", task),
  pull: ({ pr, url, note, ...wait }) => {
    const { awaited, first } = PULL_WAITS[wait.for];
    return afterwards(withNote(`#${pr} waits for ${awaited}`, note), `${first} ${url}`, SHIP);
  },
  blocked: ({ why, hasRun, mendable }, task) => {
    const take = hasRun ? [command("take", task)] : [];
    const line = mendable && `mend the ${mendable.parts.join(" and ")} lines of ${mendable.path}`;
    const mend = line ? [{ line, does: "if they are wrong: the next drive then measures its work again" }] : [];
    const again = [command("retry", task), command("steer", task, '"A HINT"')];
    return offer(why, ...again, ...mend, ...take, command("withdraw", task));
  },
  audit: ({ of, findings: [first, ...rest], maker }, task) => {
    const who = maker ? `the units of ${maker} are` : `${task} is`;
    const more = rest.length > 0 ? ` (and ${rest.length} more)` : "";
    const settle = (how: string, does: string) => doing(does, command("audit", of, "--settle", how));
    const reason = `${who} held, because the audit of ${of} found: ${first}${more}`;
    return choice(
      reason,
      settle("uphold", "agrees with the audit"),
      settle("dismiss --note WHY", "overrules the audit"),
    );
  },
  "half-reverted": ({ reverts }) => offer("it was interrupted", command("revert", reverts)),
  "by-hand": ({ next }, task) => {
    const hold = holdOf(next, task);
    return { ...hold, reason: `it was built in your own checkout, so it is finished by hand: ${hold.reason}` };
  },
  "withdrawn-need": ({ need, path }, task) => ({
    reason: `it needs ${need}, which was withdrawn`,
    fix: `withdraw it too, take the need out of its brief, or: ${replan(need).line}`,
    commands: [command("withdraw", task), replan(need), { line: `take the need out of ${path}` }],
  }),
  "lost-need": ({ need, commit, branch }) => {
    const reason = `it needs ${need}, which landed as ${commit.slice(0, 12)}${branch ? ` on ${branch}` : ""}, and is not in this branch`;
    if (!branch)
      return { ...offer(reason, replan(need)), fix: `merge that commit, or build it again: ${replan(need).line}` };
    const merge = { line: `git merge ${quote([branch])}`, does: "brings that work into the branch that you are on" };
    return choice(reason, merge, doing("builds it there", command("drive", "--onto", quote([branch]))));
  },
  "red-base": ({ base: { branch, commit, red } }) => {
    const gates = red.map(({ command }) => `"gate: ${command}"`).join(" and ");
    const mend = `mend ${branch} yourself, or add a brief with "kind: fix" and ${gates}`;
    const reason = `${branch} is red at ${commit.slice(0, 7)}, before any unit's work: ${red.map(describeRed).join("; ")}`;
    const first = red.find(({ fix }) => fix)?.fix ?? mend;
    return afterwards(reason, first, DRIVE, `${first}, then run ${DRIVE.line} again`);
  },
  frozen: ({ freeze }) =>
    offer(`the factory is frozen ${freezeTerms(freeze)}`, command("resume", "--session YOUR-NAME")),
  "planner-asks": ({ goal, question }) =>
    offer(
      `the planner asks about goal ${goal}: ${question}`,
      command("goal answer", goal, '"YOUR ANSWER"'),
      command("goal set", goal, "--status abandoned"),
    ),
  "unmet-goal": ({ goal }) =>
    offer(
      `goal ${goal} is not met`,
      doing("plans and builds more", command("drive", '--goal "WHAT IS STILL MISSING"')),
      command("goal check", goal),
      command("goal set", goal, "--status abandoned"),
    ),
  trouble: ({ hold: { reason, fix, first, commands, until } }) => ({ reason, fix, first, commands, until }),
};

/** What mends a worker that its provider refuses. */
export const SIGN_IN = "sign it in, add credit, or set its key (one with an unusual name goes in sandbox.allow)";

const MENDING: Table<ForMending> = {
  unmeasurable: ({ reading, isOwnGate = !isStep(reading), byHand = false }, task) => {
    const again = measure(byHand, task);
    const own = `; if the gate is wrong, mend the brief first; to send the work back to its worker: ${command("retry", task).line}`;
    return {
      reason: `it cannot be measured here, and no attempt was spent: ${reading.note}`,
      fix: `${reading.fix}, then run ${again.line} again${isOwnGate ? own : ""}`,
      first: `${reading.fix}${isOwnGate ? "; if the gate is wrong, mend the brief" : ""}`,
      commands: isOwnGate
        ? [doing("measures it again", again), doing("sends it back to its worker", command("retry", task))]
        : [again],
    };
  },
  deferred: ({ why, fix = DRIVE.line }) => ({ reason: `it passed, but ${why}`, fix }),
  "signed-out": ({ worker, byHand }, task) =>
    afterwards(`worker ${worker} was refused by its provider`, SIGN_IN, carryOn(byHand, task)),
};

const NEXT_DRIVE: Table<ForDrive> = {
  lost: ({ attempt, byHand }, task) => offer(`the process that ran ${attempt} is gone`, carryOn(byHand, task)),
  "cut-short": ({ attempt, finish, byHand }, task) =>
    offer(withNote(`${attempt} ended ${finish.reason}`, finish.note), carryOn(byHand, task)),
  mended: () => offer("its brief has changed since it failed, so a drive will measure its work again", DRIVE),
  "sent-back": ({ rework, byHand }, task) => offer(describeRework(rework), carryOn(byHand, task)),
};

const TURN: Table<ForTurn> = {
  need: ({ need, status }) => {
    if (status === "refused") return { reason: `it needs ${need}, whose brief was refused` };
    if (status)
      return { reason: `it needs ${need}, which has not landed (${status})`, commands: [command("explain", need)] };
    return offer(`it needs ${need}, which has not been planned`, command("log", "--task", need, "--kind planned"));
  },
  children: ({ ids }) => ({ reason: `it waits for ${ids.join(", ")}` }),
  ready: () => offer("it is ready", DRIVE),
  "held-back": () => offer("it has passed", command("land", "--all")),
  unshipped: () => offer("it has passed, and lands only through a pull request", SHIP),
  unmeasured: ({ byHand }, task) => offer("it has not been measured", measure(byHand, task)),
  unjudged: ({ verdict, byHand, why }, task) =>
    offer(withNote("it has readings and no verdict", why), byHand ? inspect(task, verdict) : DRIVE),
  unlanded: ({ byHand }, task) =>
    byHand
      ? afterwards("it has yet to land", "commit its files", command("land", task, "--commit HEAD"))
      : offer("it has yet to land", DRIVE),
  turn: ({ why, until }) => ({ reason: why, until }),
};

const WAITS: Table<Wait> = { ...PERSON, ...MENDING, ...NEXT_DRIVE, ...TURN };

export const endingOf = ({ kind }: Wait): Ending =>
  kind in PERSON ? "person" : kind in MENDING ? "mending" : kind in NEXT_DRIVE ? "drive" : "turn";

/** A wait in words, with the commands that settle it for `task`. */
export const holdOf = (wait: Wait, task = ""): Hold => (WAITS[wait.kind] as Describe<Wait>)(wait, task);

/** The same for whoever must offer something. Where nothing else settles it, that is to drive. */
export function describeWait(wait: Wait, task?: string): { readonly reason: string; readonly fix: string } {
  const { reason, commands: [first = DRIVE] = [], fix = first.line } = holdOf(wait, task);
  return { reason, fix };
}

/** The error of a command that meets a wait. */
export function refusalFor(rule: RefusalRule, wait: Wait, task?: string): FactoryError {
  const { reason, fix } = describeWait(wait, task);
  return refused(rule, reason, fix);
}
