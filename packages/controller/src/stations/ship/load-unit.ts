import { buildCandidate } from "@flywheel-factory/landing";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { resolveCommit } from "@flywheel-factory/workcell";
import { isAncestor, treeOf } from "@flywheel-factory/workcell/internal";
import { requireUnit } from "../../context.js";
import { refused } from "../../error.js";
import { checksOf } from "../gates/base.js";
import { blame } from "../land/blame.js";
import { changeOf } from "../land/change.js";
import { gaugeStack } from "../land/gauge-stack.js";
import { landedEvents } from "../land/recover.js";
import { conflictWith, sendBack } from "../land/send-back.js";
import { requireEnv } from "../requirements.js";
import { measuredTree } from "../workplace.js";
import { bodyOf } from "./body.js";
import type { Load } from "./cargo.js";
import { follow } from "./catch-up.js";
import { recordStep, signatureOf, step, type Voyage } from "./dock.js";
import { requireUnheld } from "./holds.js";
import type { Shipment } from "./options.js";
import type { Past } from "./past.js";
import { titleOf } from "./title.js";

/** The event that ends a unit's announced shipping, if there is one. Until then the rules let nothing else happen to it. */
export function withdrawal({ context, task }: Voyage, reason: string): Draft[] {
  const { shipping } = requireUnit(context, task);
  if (!shipping) return [];
  return [
    { task, kind: "landing_deferred", branch: shipping.branch, from: shipping.from, commit: shipping.commit, reason },
  ];
}

/** Only the unit's own change is shipped, so what it needs must be on the remote already. */
async function requireNeeds({ context, remote, branch }: Voyage, { id, header }: Unit, from: string): Promise<void> {
  const { repo, ledger } = context;
  for (const need of header.Needs) {
    const { landed } = ledger.floor().unit(need) ?? {};
    if (!landed) throw refused("stacked", `${id} needs ${need}, which has not landed`, `flywheel ship ${need}`);
    if ((await resolveCommit(repo, landed.commit)) && (await isAncestor(repo, landed.commit, from))) continue;
    // A squash or a rebase has made another commit of it.
    const trailer = `--grep=^Flywheel-Task: ${need.replaceAll(".", "[.]")}$`;
    if (await repo.git(["rev-list", "-1", "--basic-regexp", trailer, from, "--"])) continue;
    const problem = `${id} needs ${need}, which landed on your ${landed.branch} and is not on ${remote.name}/${branch}`;
    throw refused("stacked", problem, `flywheel ship --branch ${landed.branch}`);
  }
}

/** Puts the unit on the remote's tip as one commit, gates that tree as the queue would, and announces it. */
export async function loadUnit(voyage: Voyage, from: string, past: Past): Promise<Load | Shipment> {
  const { context, task, branch, remote } = voyage;
  const { repo, config } = context;
  const { signal } = voyage.options;
  const unit = requireUnit(context, task);
  requireUnheld(context, unit);
  requireEnv(context, unit.header);
  await requireNeeds(voyage, unit, from);
  const { gates } = config.integration;
  const count = unit.header.Gates.length + gates.length;
  const title = titleOf(voyage, unit.brief.title || task);
  const signature = signatureOf(voyage, `unit ${task}, attempt ${unit.attempt?.id ?? "none"}, ${count}/${count} gates`);
  const trailers = { "Flywheel-Task": task, ...signature };
  const built = await buildCandidate(repo, { ...changeOf(context, unit, signal), tip: from, subject: title, trailers });

  // The same commit keeps its checks, where a new one of the same files would start them again.
  const earlier = past.last?.from === from && (await resolveCommit(repo, past.last.commit));
  const fresh = built.kind === "empty" ? from : built.commit;
  const commit = earlier && (await treeOf(repo, earlier)) === (await treeOf(repo, fresh)) ? earlier : fresh;
  const loaded = (): Load => ({
    from,
    commit,
    title,
    trailers: Object.entries(trailers),
    body: bodyOf(context, [unit]),
  });
  const checks = checksOf(context);
  if (unit.shipping?.commit === commit && unit.shipping.checks === checks) {
    await context.record([
      step(voyage, "commit", { result: "skip", commit }),
      step(voyage, "gates", { result: "skip", from, commit }),
    ]);
    return loaded();
  }

  await context.record(withdrawal(voyage, `it is measured again on ${remote.name}/${branch}`));
  if (built.kind === "conflict") {
    const why = conflictWith(branch, built.paths);
    await recordStep(voyage, "commit", { result: "fail", note: why.note });
    const measured = { commit, tree: await measuredTree(context, commit) };
    return sendBack(context, unit, { from, measured, why, conflicts: built.paths, readings: [] });
  }
  await recordStep(voyage, "commit", { commit, note: commit.slice(0, 12) });
  const gauged = await gaugeStack(context, { tip: from, commit, members: [unit], last: true, signal });
  if (!gauged.green) {
    const tip = { branch, commit: from, isGreen: false, signal };
    const { readings, wait } = await blame(context, unit, gauged.readingsOf(unit), tip);
    const why = { causes: ["integration"], note: `it fails when merged with ${branch}` } as const;
    await context.record([
      ...(wait ? readings : []),
      step(voyage, "gates", { result: "fail", note: wait?.reason ?? why.note }),
    ]);
    if (wait) return { result: "red", reason: wait.reason, fix: wait.fix };
    return sendBack(context, unit, { from, measured: gauged, why, conflicts: [], readings });
  }

  const intent = { branch, from, commit, tree: gauged.tree, checks };
  const announced: Draft[] = [
    ...gauged.readingsOf(unit),
    { task, kind: "landing", ...intent, gates, remote: remote.name },
  ];
  if (built.kind === "empty") {
    const behind = await follow(voyage, branch, from);
    if (behind && voyage.options.mustFollow) return { result: "waiting", ...behind };
    await remote.remove(voyage.source, past.ours);
    await context.record([
      ...announced,
      ...landedEvents(unit, intent, `${remote.name}/${branch} has its changes already`),
    ]);
    return { result: "landed", commit };
  }
  await context.record([...announced, step(voyage, "gates", { from, commit, note: `${count} of ${count} passed` })]);
  return loaded();
}
