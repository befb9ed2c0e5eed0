import type { Floor, Unit } from "@flywheel-factory/ledger";
import {
  auditHold,
  auditOfMaker,
  isSameMaker,
  makerHold,
  passedCommit,
  showMaker,
} from "@flywheel-factory/ledger/internal";
import type { Config } from "../config/schema.js";
import { requireWorker } from "../config/workers.js";
import type { Assignment, Outlook } from "../routing/assign.js";
import { auditsFirstArticles, auditsInDrive } from "../views/audit-policy.js";
import type { Step, World } from "./actions.js";
import { isSampled, sampleRate } from "./audit-sample.js";

/** The snapshot that it passed with has had no audit, or only one whose findings were upheld. */
export const isUnaudited = (unit: Unit): boolean =>
  unit.audit?.commit !== passedCommit(unit) || unit.audit?.settled === "upheld";

function whyAudit(unit: Unit, { audits }: Floor, config: Config): string | undefined {
  const { sample, seed } = config.audit;
  if (!unit.attempt || !auditsInDrive(config)) return undefined;
  const maker = auditOfMaker(audits, unit.attempt);
  if (maker ? !maker.proven : auditsFirstArticles(config))
    return `it is the first article of ${showMaker(unit.attempt)}`;
  if (!isUnaudited(unit)) return undefined;
  if (unit.audit?.settled === "upheld") return "its last audit found a nonconformance";
  return isSampled(unit.id, seed, sampleRate(sample, audits)) ? "it is in the audit sample" : undefined;
}

const holding = (hold: ReturnType<typeof auditHold>): Step | undefined =>
  hold && { kind: "HOLD", reason: hold.problem, fix: hold.fix };

/** What audits put between a unit's pass and its landing. */
export function beforeLanding(unit: Unit, floor: Floor, config: Config): Step | undefined {
  if (unit.landing || unit.shipping) return undefined;
  const reason = whyAudit(unit, floor, config);
  return holding(auditHold(floor.audits, unit)) ?? (reason ? { kind: "AUDIT", reason } : undefined);
}

/** Nothing more is built by a model whose latest audit is an open nonconformance. */
export const heldMaker = ({ floor, config }: Outlook, { worker, model }: Assignment): Step | undefined =>
  holding(makerHold(floor.audits, { adapter: requireWorker(config, worker).adapter, model }));

/**
 * An audit has its maker to itself, since its verdict decides whether that maker's other units need one, and whether
 * they may land.
 */
export function openAuditTurns(busy: readonly Unit[], world: World, config: Config) {
  const doing = (kind: Step["kind"]) => busy.filter(({ id }) => world.busy.get(id) === kind);
  const [audited, landing] = [doing("AUDIT"), doing("LAND")];
  const peerOf = ({ attempt }: Unit, others: readonly Unit[]) =>
    attempt && others.find((other) => isSameMaker(attempt, other.attempt));
  return {
    /** Why the step must wait, if it must. */
    inTheWay(unit: Unit, { kind }: Step): string | undefined {
      if (kind !== "AUDIT" && (kind !== "LAND" || unit.landing)) return undefined;
      const peer = peerOf(unit, audited);
      if (peer) return `${peer.id}, of the same model, is being audited`;
      if (kind === "LAND") return undefined;
      if (peerOf(unit, landing)) return "its audit waits for other units to land";
      const isBusy = audited.length >= requireWorker(config, config.staffing.auditor?.worker).max_parallel;
      return isBusy ? "the auditor is busy" : undefined;
    },
    take(unit: Unit, { kind }: Step): void {
      if (kind === "AUDIT") audited.push(unit);
      if (kind === "LAND") landing.push(unit);
    },
  };
}
