import { type Draft, passedCommit, type Unit } from "@flywheel-factory/ledger";
import { auditorsInterest } from "@flywheel-factory/ledger/internal";
import { FactoryError, refused } from "../../basics/error.js";
import { roleAssignment } from "../../run/agent/ask-role.js";
import { type Oversight, outlookOf, refusalOf } from "../../run/agent/with-agent.js";
import { measuredTree } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { refuseIfFrozen } from "../../run/freeze.js";
import { stamp } from "../../run/gates/readings.js";
import { requireEnv } from "../../run/requirements.js";
import { askAuditor } from "./ask-auditor.js";
import { checkRecord, historyOf } from "./record.js";
import { recheckOwns, remeasure } from "./remeasure.js";

/** Who signs an audit, and how it is watched. */
export interface AuditOptions extends Oversight {
  /** By default the staffed auditor's own session. */
  readonly session?: string;
  readonly note?: string;
}

export const hasSnapshot = async ({ repo }: Context, commit: string) =>
  (await repo.tryGit(["cat-file", "-e", commit])).code === 0;

async function requirePassed(context: Context, unit: Unit): Promise<string> {
  const commit = passedCommit(unit);
  if (!commit) {
    throw refused("audit", `${unit.id} has no pass to audit: it is ${unit.status}`, `flywheel explain ${unit.id}`);
  }
  if (await hasSnapshot(context, commit)) return commit;
  const problem = `${commit.slice(0, 12)}, the snapshot that ${unit.id} passed with, is not in this clone`;
  throw new FactoryError("unresolvable", problem, "audit it where it ran, before flywheel gc drops its snapshots");
}

/** Gates are not run for an audit that could not be finished now. */
function requireAuditor(context: Context): void {
  refuseIfFrozen(context);
  const assignment = roleAssignment(outlookOf(context), "auditor");
  if ("rule" in assignment) throw refusalOf(assignment);
}

/** Audits a unit whose lease the caller holds. If the auditor is not to be had, it throws and records no verdict. */
export async function auditUnit(context: Context, unit: Unit, options: AuditOptions): Promise<Draft<"audited">> {
  const { session, note, signal, onActivity } = options;
  const commit = await requirePassed(context, unit);
  const interest = auditorsInterest(unit, session);
  if (interest) throw refused("T4", interest.problem, interest.fix);
  requireEnv(context, unit.header);
  const isStaffed = context.config.staffing.auditor !== undefined;
  if (isStaffed) requireAuditor(context);

  const pass = { commit, tree: await measuredTree(context, commit) };
  const history = historyOf(context, unit);
  const { readings, findings: failures } = await remeasure(context, unit, pass, signal);
  const measured = [
    ...failures,
    ...(await recheckOwns(context, unit, pass, history)),
    ...(await checkRecord(context, unit, pass, history)),
  ];
  // No answer could undo what code has found, so none is paid for.
  const asked =
    isStaffed && measured.length === 0
      ? await askAuditor(context, unit, { commit, history, readings }, { signal, onActivity })
      : undefined;
  const findings = asked?.findings ?? measured;
  const event = {
    kind: "audited",
    ...stamp(unit, pass),
    persona: "auditor",
    session: session ?? asked?.session ?? "auditor",
    agent_session: session && asked?.session,
    verdict: findings.length === 0 ? "conforms" : "nonconformance",
    findings,
    readings,
    note,
  } as const;
  const [written] = await context.record([event]);
  return written?.kind === "audited" ? written : event;
}
