import { parseBrief } from "@flywheel-factory/brief";
import { checkOwns } from "@flywheel-factory/gauges";
import type { Floor, Unit } from "@flywheel-factory/ledger";
import { branchTip, commitTree, isAncestor } from "@flywheel-factory/workcell";
import { refused } from "../basics/error.js";
import { reachable } from "../basics/reachable.js";
import type { Signature } from "../record/signature.js";
import { keepBrief } from "../run/briefs/briefs.js";
import { measuredTree } from "../run/cells/workplace.js";
import { type Context, requireUnit } from "../run/context.js";
import { gateRun, gatesOf, measureCommit, stamp, validated } from "../run/gates/readings.js";
import { withLease } from "../run/lease.js";
import { findTarget } from "../run/target.js";
import { readTrailers } from "../run/trailers.js";
import { leadBuilt } from "../stations/inspect/lead-built.js";
import { merge } from "../stations/land/merge.js";
import type { Landing, MergeOptions } from "../stations/land/outcome.js";

/** The unit's own gates want what is being taken out, so only the integration gates judge a revert. */
const briefFor = ({ id, brief }: Unit) =>
  parseBrief(`owns: **\nneeds: none\ngate: true\n\n# TASK: Revert "${brief.title ?? id}"\n`);

/** The revert that a crash left on its way, or else a free id. */
function idFor(floor: Floor, task: string): string {
  let id = `revert-${task}`;
  for (let n = 2; floor.unit(id) && floor.open.get(id)?.reverts !== task; n++) id = `revert-${task}-${n}`;
  return id;
}

/** The branch that the unit landed on, unless that has since been merged into the usual one, or is gone. */
async function branchOf(context: Context, { landed }: Unit): Promise<string | undefined> {
  const { repo } = context;
  const usual = await findTarget(context).catch(() => undefined);
  if (!landed || (usual && (await isAncestor(repo, landed.commit, usual.tip).catch(() => false)))) return undefined;
  return landed.branch && (await branchTip(repo, landed.branch)) ? landed.branch : undefined;
}

async function requireOwnCommit(
  context: Context,
  { id, status, reason, landed }: Unit,
  onto?: string,
): Promise<string> {
  if (!landed) {
    const problem = `${id} is not on the branch: it is ${status}${reason ? ` (${reason})` : ""}`;
    throw refused("T5", problem, `flywheel explain ${id}`);
  }
  const { branch, tip } = await findTarget(context, onto);
  const short = landed.commit.slice(0, 12);
  if (!(await isAncestor(context.repo, landed.commit, tip).catch(() => false))) {
    throw refused(
      "T5",
      `${id} landed as ${short}, which is not on ${branch}`,
      `name its branch with --onto, or: flywheel land ${id} --correct SHA --reason WHY --session YOUR-NAME`,
    );
  }
  const commits = await readTrailers(context.repo, ["-1", landed.commit]);
  const others = commits.flatMap(({ tasks }) => tasks).filter((other) => other !== id);
  if (others.length === 0) return landed.commit;
  throw refused(
    "T5",
    `${id} has no commit of its own: ${short} is also the work of ${others.join(", ")}`,
    `git revert ${short}`,
  );
}

/** Plans the opposite of a landed commit as a unit that has passed, on a person's word. */
async function planRevert(
  context: Context,
  id: string,
  target: Unit,
  base: string,
  { session = "lead", note }: Signature,
) {
  const { repo, layout } = context;
  const brief = briefFor(target);
  const commit = await commitTree(repo, { tree: `${base}^^{tree}`, parent: base, message: id });
  const measured = { commit, tree: await measuredTree(context, commit) };
  const kept = keepBrief(context, layout.keptBrief(brief.sha256), brief);
  await context.record([
    { task: id, kind: "planned", persona: "planner", ...kept, base, session, note, reverts: target.id },
  ]);

  const unit = requireUnit(context, id);
  const run = { ...gateRun(context, unit, gatesOf(unit.header)), prepare: undefined };
  const readings = await measureCommit(context, run, base, commit);
  const owns = await checkOwns(repo, { base, commit, owns: unit.header.Owns });
  const lead_built = await leadBuilt(context, unit, commit, `it takes ${target.id} out again`);
  await context.record([
    ...readings.map((reading) => validated(context, unit, measured, reading)),
    {
      kind: "owns_checked",
      ...stamp(unit, measured),
      changed: owns.changed.length,
      outside: owns.outside,
      markers: [],
    },
    { kind: "inspected", ...stamp(unit, measured), persona: "lead", session, verdict: "pass", lead_built },
  ]);
}

/** The landed units that need this one, directly or through others. */
function landedOn(floor: Floor, task: string): string[] {
  const landed = [...floor.units()].filter((unit) => unit.landed);
  return reachable([task], (need) => landed.flatMap(({ id, header }) => (header.Needs.includes(need) ? id : [])));
}

/** How to take a unit out. */
export interface RevertOptions extends MergeOptions, Signature {
  /** Asked if landed units need it. Without a yes, nothing is taken out. */
  readonly confirm?: (neededBy: readonly string[]) => boolean | Promise<boolean>;
}

/** Takes a landed unit out again, as one commit that goes through the queue. */
export async function revert(context: Context, task: string, given: RevertOptions = {}): Promise<Landing> {
  const target = requireUnit(context, task);
  const options = { ...given, onto: given.onto ?? (await branchOf(context, target)) };
  const base = await requireOwnCommit(context, target, options.onto);
  const id = idFor(context.ledger.floor(), task);
  const neededBy = context.ledger.floor().unit(id)?.pass ? [] : landedOn(context.ledger.floor(), task);
  if (neededBy.length > 0 && !(await options.confirm?.(neededBy))) {
    const fix = `revert those first or, to take it out all the same: flywheel revert ${task} --yes`;
    throw refused("needs", `${task} is needed by what has landed: ${neededBy.join(", ")}`, fix);
  }
  return withLease(context, id, async () => {
    if (!context.ledger.floor().unit(id)?.pass) await planRevert(context, id, target, base, options);
    return merge(context, requireUnit(context, id), options);
  });
}
