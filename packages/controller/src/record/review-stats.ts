import { type Draft, type Entry, isNative } from "@flywheel-factory/ledger";

type Severity = Draft<"review_finding">["severity"];
type Answer = Draft<"finding_response">["verdict"];

/** What one reviewing persona has found, by severity, and the last answer that each finding got. */
export interface ReviewStats extends Readonly<Record<Severity | Answer, number>> {
  /** Whether it reads one unit, or a group of them merged. */
  readonly level: "unit" | "group";
  readonly persona: string;
  /** Those that gave a verdict. */
  readonly reviews: number;
  readonly findings: number;
}

type Tally = { -readonly [Key in keyof ReviewStats]: ReviewStats[Key] };

const GROUP_SEAT = "integration";
const NOTHING = {
  reviews: 0,
  findings: 0,
  blocker: 0,
  major: 0,
  minor: 0,
  nit: 0,
  fixed: 0,
  disputed: 0,
  dismissed: 0,
};

/** The agents' reviews of all units, or of those of one kind. A group has no kind. */
export function reviewStatsOf(entries: Iterable<Entry>, kind?: string): ReviewStats[] {
  const tallies = new Map<string, Tally>();
  const kinds = new Map<string, string | undefined>();
  const raised = new Map<string, { tally: Tally; answer?: Answer }>();
  function tallyOf(persona: string): Tally {
    const tally = tallies.get(persona) ?? { level: persona === GROUP_SEAT ? "group" : "unit", persona, ...NOTHING };
    tallies.set(persona, tally);
    return tally;
  }
  function count(persona: string, severity: Severity): Tally {
    const tally = tallyOf(persona);
    tally.findings += 1;
    tally[severity] += 1;
    return tally;
  }
  for (const event of entries) {
    if (!isNative(event)) continue;
    if (event.kind === "planned" || event.kind === "amended") kinds.set(event.task, event.header.Kind);
    if (kind !== undefined && kinds.get(event.task) !== kind) continue;
    if (event.kind === "review_finding") raised.set(event.finding, { tally: count(event.seat, event.severity) });
    if (event.kind === "finding_response") {
      const finding = raised.get(event.finding);
      if (finding) finding.answer = event.verdict;
    }
    // A group's review also leaves a verdict on each member that it has findings for.
    if (event.kind === "reviewed" && event.seat && event.seat !== GROUP_SEAT && event.verdict !== "crashed")
      tallyOf(event.seat).reviews += 1;
    if (event.kind === "group_reviewed" && event.verdict !== "crashed") {
      tallyOf(GROUP_SEAT).reviews += 1;
      for (const { severity } of event.unowned) count(GROUP_SEAT, severity);
    }
  }
  for (const { tally, answer } of raised.values()) if (answer) tally[answer] += 1;
  return [...tallies.values()].sort((a, b) => b.level.localeCompare(a.level) || a.persona.localeCompare(b.persona));
}
