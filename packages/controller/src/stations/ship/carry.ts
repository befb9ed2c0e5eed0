import { type Expectation, type Pull, protectingChecks, usualChecks } from "@flywheel-factory/landing/internal";
import { troubleOf } from "../../error.js";
import type { Cargo } from "./cargo.js";
import { follow } from "./catch-up.js";
import { recordStep, step, type Voyage } from "./dock.js";
import type { Shipment } from "./options.js";
import { hasCarried, type Offered, type Past, pastOf, unsettledPull } from "./past.js";
import { submit } from "./submit.js";

const REQUEUES = 2;

/**
 * Takes a cargo through the steps. Each round starts from what GitHub and git show, and not from where the last one
 * stopped, so a first try, a moved base and a run after a crash are the same thing.
 */
export async function carry(voyage: Voyage, cargo: Cargo): Promise<Shipment> {
  const { remote, github, branch, options } = voyage;
  const { requeue = REQUEUES } = options;
  let expectation: Expectation | undefined;
  for (let moves = 0; ; moves++) {
    const past = pastOf(voyage);
    // In this order, a merge that is in `from` has been seen.
    const from = await remote.fetch(branch);
    const known = await unsettledPull(voyage, past);
    const ended = known && (await settle(voyage, cargo, past, known));
    if (ended) return ended;
    if (!expectation) {
      expectation = await expectationOf(voyage);
      await recordStep(voyage, "preflight", { note: `${github.name}, into ${branch}` });
    }
    await recordStep(voyage, "merge-base", { from, note: `${remote.name}/${branch} is at ${from.slice(0, 12)}` });
    const load = await cargo.load(from, past);
    if ("result" in load) return load;

    const end = await submit(voyage, cargo, {
      load,
      past,
      expectation,
      pr: known?.state === "open" ? known.number : undefined,
    });
    if ("result" in end) return end;
    const settled = await settle(voyage, cargo, pastOf(voyage), end);
    if (settled) return settled;
    if (moves >= requeue) {
      const reason = `${branch} kept moving while the checks ran`;
      return { result: "waiting", pr: end.number, reason, fix: `${cargo.again} --requeue ${requeue + 3}` };
    }
  }
}

async function expectationOf({ context, github, branch, options }: Voyage): Promise<Expectation> {
  const required = context.config.ship.required_checks;
  const expected = [
    ...(await protectingChecks(github, branch)),
    ...(required ? [] : await usualChecks(github, branch)),
  ];
  return { required: required ?? [], expected, ignored: options.ignoreChecks ?? [] };
}

/** Records the end of a pull request that has had one. Returns nothing if the cargo is still to be shipped. */
async function settle(voyage: Voyage, cargo: Cargo, past: Past, pull: Pull): Promise<Shipment | undefined> {
  const { number: pr, base, merged_at, merge_commit_sha } = pull;
  const isElsewhere = base.ref !== voyage.branch;
  if (pull.state === "open") {
    const reason = `#${pr} now goes into ${base.ref}`;
    const fix = `point it at ${voyage.branch} again or close it, then ${cargo.again}`;
    return isElsewhere ? { result: "waiting", pr, reason, fix } : undefined;
  }
  const offer = cargo.standing(past);
  if (!merged_at || !merge_commit_sha || isElsewhere) {
    const reason = `#${pr} was closed, and not merged into ${voyage.branch}`;
    await voyage.context.record([
      step(voyage, "closed", { result: "fail", pr, note: reason }),
      ...cargo.withdrawal(reason),
    ]);
    return { result: "waiting", pr, reason, fix: `to open another: ${cargo.again}` };
  }
  if (offer && hasCarried(past, pull, offer.commit))
    return arrive(voyage, cargo, past, { pr, commit: merge_commit_sha, offer });
  await recordStep(voyage, "closed", { result: "skip", pr, note: `#${pr} was merged with earlier work` });
  return undefined;
}

/** The effects come before the record here: each can be repeated, and no later run looks at a landed unit. */
async function arrive(voyage: Voyage, cargo: Cargo, past: Past, merge: { pr: number; commit: string; offer: Offered }) {
  const { remote, source, branch } = voyage;
  const { pr, commit } = merge;
  const tip = await remote.fetch(branch);
  const behind = await follow(voyage, branch, tip);
  const kept = cargo.ownsSource ? await remote.remove(source, past.ours).catch(troubleOf) : undefined;
  const troubles = [behind && `your ${branch} has not followed: ${behind.reason}; ${behind.fix}`, kept?.message];
  const note = troubles.filter(Boolean).join("; ") || undefined;
  const steps = [
    step(voyage, "landed", { pr, commit, note: `#${pr} is on ${remote.name}/${branch} as ${commit.slice(0, 12)}` }),
    step(voyage, "closed", { result: note ? "skip" : "ok", pr, note }),
  ];
  return cargo.merged({ ...merge, steps, behind });
}
