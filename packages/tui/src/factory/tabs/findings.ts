import { type Finding, isBlocking } from "@flywheel-factory/ledger";
import { BLANK, field, heading, type Paragraph } from "../../draw/prose.js";
import { notice, text, type View } from "../view.js";

function findingText(finding: Finding): Paragraph[] {
  const { id, severity, state, path, line_no, title, observed, ask, seat, responses } = finding;
  const tone = state !== "open" ? "dim" : isBlocking(finding) ? "bad" : "waiting";
  return [
    { text: `[${severity}] ${title}`, style: { tone, bold: true } },
    ...field("where", line_no ? `${path}:${line_no}` : path),
    ...field("state", `${state} (${id}, raised by ${seat})`),
    ...field("observed", observed),
    ...field("ask", ask),
    ...responses.flatMap(({ verdict, note }) => field(verdict, note ?? "-")),
    BLANK,
  ];
}

/** What reviewers and auditors have said of a unit. Open findings come first. */
export const findings: View["content"] = ({ scene }, { page }) => {
  const { review, audit } = scene.floor.unit(page.subject ?? "") ?? {};
  const { findings: found = [], verdicts = [] } = review ?? {};
  if (found.length + verdicts.length === 0 && !audit) return notice("It has had no review and no audit.");
  return text([
    ...found.toSorted((a, b) => Number(b.state === "open") - Number(a.state === "open")).flatMap(findingText),
    ...(verdicts.length > 0 ? [heading("Reviews")] : []),
    ...verdicts.flatMap(({ verdict, seat, session, note }) =>
      field(verdict, `by ${seat ?? session}${note ? `: ${note}` : ""}`, verdict === "pass" ? "good" : "waiting"),
    ),
    ...(audit
      ? [
          heading("Audit"),
          ...field("verdict", audit.verdict),
          ...audit.findings.flatMap((each) => field("finding", each)),
        ]
      : []),
  ]);
};
