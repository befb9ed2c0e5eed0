import type { Check } from "@flywheel-factory/forge";
import type { Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { refused } from "../../basics/error.js";
import { atStation } from "../../run/at-station.js";
import { followBrief } from "../../run/briefs/follow-brief.js";
import { tidy } from "../../run/cells/tidy.js";
import { measuredTree } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import { stamp } from "../../run/gates/readings.js";
import { issueOf } from "../../schedule/issue-of.js";
import { requireReady } from "../land/merge.js";
import { landedEvents } from "../land/recover.js";
import { sendBack } from "../land/send-back.js";
import { keepCheckLogs } from "./check-logs.js";
import { deliver } from "./deliver.js";
import { connect, type Delivery, deliveryOf, inShippingTurn, recordStep } from "./delivery.js";
import { requireUnheld } from "./holds.js";
import type { Shipment, ShipOptions } from "./options.js";
import { ownFailures } from "./own-failures.js";
import type { Offered } from "./past.js";
import { prepareUnit } from "./prepare-unit.js";
import { reviewersOf } from "./review/reviewers.js";
import type { Merged } from "./shippable.js";
import { withdrawal } from "./withdrawal.js";

/** Lands a passed unit through a pull request. After any interruption, the same call carries on. */
export function ship(context: Context, task: string, options: ShipOptions = {}): Promise<Shipment> {
  return atStation(context, task, async (unit) => {
    const shipment = unit.landed
      ? shippedBefore(unit, unit.landed)
      : await shipPassed(context, await followBrief(context, unit), options);
    if (shipment.result !== "landed") return shipment;
    // The next start finishes a tidying that fails.
    return { ...shipment, leftovers: await tidy(context, unit).catch(() => undefined) };
  });
}

function shippedBefore({ id, pr }: Unit, { branch, commit }: NonNullable<Unit["landed"]>): Shipment {
  if (pr !== undefined) return { result: "landed", pr, commit };
  throw refused("T5", `${id} has landed on your ${branch}, with no pull request`, `flywheel ship --branch ${branch}`);
}

async function shipPassed(context: Context, unit: Unit, options: ShipOptions): Promise<Shipment> {
  const { id: task, shipping } = unit;
  // A pull request that is out may have been merged, which no hold can undo. It meets the holds once that is known.
  if (!shipping) {
    requireReady(context, unit);
    if (!unit.landing) requireUnheld(context, unit);
  }
  if (unit.landing) throw refused("landing", `${task} is in the middle of landing`, `flywheel land ${task} --merge`);
  const again = `flywheel ship ${task}`;
  if (shipping && options.onto !== undefined && options.onto !== shipping.branch) {
    const fix = `${again}; to send it elsewhere, close its pull request first`;
    throw refused("shipping", `${task} is on its way into ${shipping.branch}`, fix);
  }
  const connection = await connect(context, options);
  const branch =
    shipping?.branch ?? options.onto ?? context.config.integration.branch ?? connection.project.defaultBranch;
  const delivery = deliveryOf(connection, unit, branch);
  return inShippingTurn(context, options, () =>
    deliver(delivery, {
      again,
      methods: ["squash", "rebase", "merge"],
      ownsSource: true,
      standing: () => requireUnit(context, task).shipping,
      prepare: (from, past) => prepareUnit(delivery, from, past),
      withdrawal: (reason) => withdrawal(delivery, reason),
      // A controller would otherwise open another, each time that one was closed.
      declined: (note) => (issueOf(context.ledger.floor(), unit) ? [{ task, kind: "withdrawn", note }] : []),
      reviewers: reviewersOf(delivery),
      failed: (offer, pr, checks) => turnAway(delivery, offer, pr, checks),
      merged: (merged) => land(delivery, merged),
    }),
  );
}

/** A red check goes to the worker with its log, unless it is red on the base too. */
async function turnAway(
  delivery: Delivery,
  { from, commit }: Offered,
  pr: number,
  checks: readonly Check[],
): Promise<Shipment> {
  const { context, project, task, branch } = delivery;
  const unit = requireUnit(context, task);
  const own = await ownFailures(project, unit, from, checks);
  if (own.length === 0) {
    const reason = `${someOf(checks.map(({ name }) => name))} failed on #${pr}, and on ${branch} too`;
    await recordStep(delivery, "ci", { result: "fail", pr, commit, note: reason });
    return { result: "red", pr, reason, fix: `mend ${branch}, or: flywheel ship ${task} --ignore-check NAME` };
  }
  const { events, note, ...logs } = await keepCheckLogs(delivery, commit, pr, own);
  await context.record([...events, ...withdrawal(delivery, note)]);
  const measured = { commit, tree: await measuredTree(context, commit) };
  const readings = logs.readings.map((reading) => ({
    kind: "validated" as const,
    ...stamp(unit, measured),
    ...reading,
  }));
  const why = { causes: ["ci_failed"], note: `its gates passed, but ${note}` } as const;
  return { ...(await sendBack(context, unit, { from, commit, why, readings })), pr };
}

async function land({ context, options, task, branch }: Delivery, merged: Merged): Promise<Shipment> {
  const { pr, commit, offer, steps, behind } = merged;
  if (behind && options.mustFollow)
    return { result: "waiting", pr, reason: `#${pr} is merged, and ${behind.reason}`, fix: behind.fix };
  const tree = await measuredTree(context, commit);
  // A forge's merge can be tied to a head, but not to a base.
  const isMeasured = tree === requireUnit(context, task).shipping?.tree;
  const note = isMeasured ? `#${pr}` : `#${pr} was merged as another tree than the one that was measured`;
  const landed = landedEvents(requireUnit(context, task), { branch, from: offer.from, commit, tree }, note);
  await context.record([
    ...landed.map((event) =>
      event.kind === "landed" && !isMeasured ? { ...event, unmeasured: true as const } : event,
    ),
    ...steps,
  ]);
  return { result: "landed", pr, commit };
}
