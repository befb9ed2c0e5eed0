import { type Floor, passedCommit, type Unit } from "@flywheel-factory/ledger";
import { auditOfMaker, isSameMaker, showMaker } from "@flywheel-factory/ledger/internal";
import type { Config } from "../config/schema.js";
import { requireWorker } from "../config/workers.js";
import type { Step, World } from "./actions.js";
import { auditsFirstArticles, auditsInDrive } from "./audit-policy.js";
import { isSampled, sampleRate } from "./audit-sample.js";

/** The snapshot that it passed with has had no audit, or only one whose findings were upheld. */
export const isUnaudited = (unit: Unit): boolean =>
  unit.audit?.commit !== passedCommit(unit) || unit.audit?.settled === "upheld";

export function whyAudit(unit: Unit, { audits }: Floor, config: Config): string | undefined {
  const { sample, seed } = config.audit;
  if (!unit.attempt || !auditsInDrive(config)) return undefined;
  const maker = auditOfMaker(audits, unit.attempt);
  if (maker ? !maker.proven : auditsFirstArticles(config))
    return `it is the first article of ${showMaker(unit.attempt)}`;
  if (!isUnaudited(unit)) return undefined;
  if (unit.audit?.settled === "upheld") return "its last audit found a nonconformance";
  return isSampled(unit.id, seed, sampleRate(sample, audits)) ? "it is in the audit sample" : undefined;
}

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
