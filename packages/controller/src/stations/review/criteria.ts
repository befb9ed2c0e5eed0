import { existsSync } from "node:fs";
import { criteriaOf } from "@flywheel-factory/brief/internal";
import type { Unit } from "@flywheel-factory/ledger";
import { readText } from "../../basics/user-file.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import type { Context } from "../../run/context.js";
import type { Found, Judged } from "./answer.js";

/** Any beyond these fall under the last criterion. */
const MOST_CRITERIA = 50;
const REPORT_LIMIT = 20_000;

/** What a unit was asked to do, and what its worker says that it did. */
export interface PlannerJob {
  /** Those that the brief lists, and then the brief as a whole. */
  readonly criteria: readonly string[];
  readonly briefPath: string;
  readonly report: string;
}

export async function jobOf(context: Context, unit: Unit): Promise<PlannerJob> {
  const brief = recordedBrief(context, unit);
  const listed = (await criteriaOf(brief)).slice(0, MOST_CRITERIA);
  const whole = listed.length > 0 ? "All else that the brief asks for is done" : "All that the brief asks for is done";
  const path = context.layout.run(unit.id, unit.attempt?.id ?? "", "report.md");
  const report = existsSync(path) ? context.mask(readText(path).trim()) : "";
  return {
    // The ledger masks what it records, and a later round must know a criterion again.
    criteria: [...listed, whole].map((criterion) => context.mask(criterion)),
    briefPath: unit.brief.path,
    report: report.length > REPORT_LIMIT ? `[its start is left out]\n${report.slice(-REPORT_LIMIT)}` : report,
  };
}

/** A blocking finding for each criterion that is not met. What is missing has no line, so its place is the brief. */
export const unmetFindings = ({ briefPath }: PlannerJob, judged: readonly Judged[]): Found[] =>
  judged
    .filter(({ verdict }) => verdict === "unmet")
    .map(({ criterion, note }) => ({
      severity: "major",
      category: "criterion",
      path: briefPath,
      line_no: 0,
      title: `Not met: ${criterion}`,
      observed: note,
      criterion,
    }));
