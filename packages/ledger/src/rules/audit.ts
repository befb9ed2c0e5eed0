import { type Audits, auditOfMaker, type Maker, nonconformanceOf, passedCommit } from "../floor/audits.js";
import { isGreen, type Unit } from "../floor/unit.js";
import { type Rule, tooClose, type Violation, violation } from "./rule.js";

/** A maker in words. */
export const showMaker = ({ adapter, model }: Maker): string => (model ? `${adapter} ${model}` : adapter);

/** What T7, where it is in force, has against a landing of the unit. */
export function firstArticleGap(audits: Audits | undefined, unit: Unit): Violation | undefined {
  const maker = auditOfMaker(audits, unit.attempt);
  const open = maker?.open ?? nonconformanceOf(audits, unit);
  if (open) {
    const [first, ...rest] = open.findings;
    const whom = maker?.open ? `the units of ${showMaker(maker)} are` : `${unit.id} is`;
    const found = `${first}${rest.length > 0 ? ` (and ${rest.length} more)` : ""}`;
    return violation(`${whom} held, because the audit of ${open.task} found: ${found}`, "settle-audit", open.task);
  }
  if (!unit.attempt || maker?.proven) return undefined;
  const problem = `${showMaker(unit.attempt)}, which built ${unit.id}, has no conforming first article`;
  return violation(problem, "first-audit", unit.id);
}

/** Why `session` cannot audit the unit, if it cannot. */
export const auditorsInterest = ({ id, workerSessions, signers }: Unit, session: string | undefined) =>
  session !== undefined && (workerSessions.includes(session) || signers?.includes(session))
    ? tooClose(`session ${session} planned, built, reviewed or inspected ${id}, so it cannot audit it`)
    : undefined;

export const anAuditorIsIndependent: Rule<"audited" | "audit_settled"> = {
  id: "T4",
  kinds: ["audited", "audit_settled"],
  check({ unit, event }) {
    if (event.kind === "audited")
      return auditorsInterest(unit, event.session) ?? auditorsInterest(unit, event.agent_session);
    if (!unit.workerSessions.includes(event.session)) return undefined;
    return tooClose(`session ${event.session} worked on ${unit.id}, so it cannot settle its audit`);
  },
};

export const conformsOnlyOnReadings: Rule<"audited"> = {
  id: "audit",
  kinds: ["audited"],
  check({ unit, event: { commit, verdict, findings, readings } }) {
    if (commit !== passedCommit(unit))
      return violation(`${commit} is not what ${unit.id} passed with`, "audit", unit.id);
    if ((verdict === "conforms") !== (findings.length === 0))
      return violation("an audit conforms when it has no finding, and only then", "audit", unit.id);
    const unread = unit.header.Gates.find((gate) => !readings.some((each) => each.command === gate && isGreen(each)));
    if (verdict !== "conforms" || unread === undefined) return undefined;
    return violation(`${unit.id} cannot conform: the audit has no passing reading of ${unread}`, "audit", unit.id);
  },
};

export const onlyANonconformanceIsSettled: Rule<"audit_settled"> = {
  id: "audit",
  kinds: ["audit_settled"],
  check({ unit, event: { verdict, note }, audits }) {
    if (!nonconformanceOf(audits, unit)) return violation(`no nonconformance of ${unit.id} is open`, "see-floor");
    if (verdict === "upheld" || note?.trim()) return undefined;
    return violation("a nonconformance is dismissed only with a reason", "add-note");
  },
};

export const landsOnlyAfterAFirstArticle: Rule<"landing" | "landed"> = {
  id: "T7",
  kinds: ["landing", "landed"],
  check({ unit, event, audits }) {
    // The end of a move that was announced is a fact, and was judged with the announcement.
    const isSettled = event.kind === "landed" && (unit.landing || unit.shipping || unit.excepted === event.commit);
    return event.first_article && !isSettled ? firstArticleGap(audits, unit) : undefined;
  },
};
