import type { Draft, Unit } from "@flywheel-factory/ledger";

const LONGEST_LINE = 2000;
const FORM = /^[\s>*+`\d.)-]*FINDING[*`:]* +[*`]*([\w.-]+)[*`]*[\s:*`–—-]+(fixed|disputed)\b[\s*`:.,;–—-]*(.*)/i;

/** A worker's last word on each open finding, however a model has dressed the line. None of them closes one. */
export function responsesIn(report: string, { id: task, attempt, review }: Unit): Draft<"finding_response">[] {
  const answers = new Map<string, Draft<"finding_response">>();
  for (const line of review ? report.split("\n") : []) {
    const [, finding = "", word = "", note] = FORM.exec(line.slice(0, LONGEST_LINE)) ?? [];
    if (!review?.findings.some(({ id, state }) => id === finding && state === "open")) continue;
    const verdict = word.toLowerCase() === "fixed" ? "fixed" : "disputed";
    answers.set(finding, {
      task,
      kind: "finding_response",
      finding,
      verdict,
      attempt: attempt?.id,
      note: note?.trim() || undefined,
    });
  }
  return [...answers.values()];
}
