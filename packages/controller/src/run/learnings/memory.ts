import type { Draft, Floor, LedgerEvent, Unit } from "@flywheel-factory/ledger";
import type { Decision } from "@flywheel-factory/ledger/internal";
import { replaceFile } from "../../basics/replace-file.js";
import { visibleLine } from "../../basics/visible.js";
import type { RecordContext } from "../../record/context.js";

const sentence = (text: string) => visibleLine(text).replace(/(?<![.!?…])$/, ".");

const doNotRetry = ({ approach, reason, evidence }: Decision["rejected"][number]) =>
  `DO NOT retry: ${sentence(approach)} Reason: ${sentence(reason)} Evidence: ${sentence(evidence)}`;

/** The units that a unit was planned for, nearest first. */
export function ancestorsOf(floor: Floor, unit: Unit): Unit[] {
  const parent = unit.parent === undefined ? undefined : floor.unit(unit.parent);
  return parent ? [parent, ...ancestorsOf(floor, parent)] : [];
}

/** What reviews of a unit and of its ancestors have settled. Undefined if there has been none. */
export function memoryFor(floor: Floor, unit: Unit) {
  const ancestors = ancestorsOf(floor, unit).reverse();
  const decisions = [...ancestors, unit].flatMap(({ course }) => course?.decisions ?? []);
  if (decisions.length === 0) return undefined;
  return {
    own: unit.course?.contract ?? "",
    widened: unit.course?.scope === "widened",
    inherited: ancestors.flatMap(({ id: task, course }) =>
      course?.contract ? { task, contract: course.contract } : [],
    ),
    decisions: decisions.map(
      ({ attempt, decision, summary }) => `After ${attempt}, ${decision}: ${visibleLine(summary)}`,
    ),
    rejected: [...new Set(decisions.flatMap(({ rejected }) => rejected.map(doNotRetry)))],
  };
}

const section = (title: string, lines: readonly string[]) => `## ${title}\n\n${lines.join("\n") || "None."}\n`;
const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`);

/** A unit's memory as Markdown. */
export function memoryText(floor: Floor, unit: Unit): string {
  const { own = "", inherited = [], decisions = [], rejected = [] } = memoryFor(floor, unit) ?? {};
  return [
    section("Next Iteration Contract", [...inherited.map(({ task, contract }) => `Of ${task}: ${contract}\n`), own]),
    section("Key Decisions", bullets(decisions)),
    section("Rejected Directions", bullets(rejected)),
  ].join("\n");
}

/** A review's analysis as Markdown. */
function reviewText(review: Omit<Draft<"directed">, "kind" | "task" | "attempt" | "session">): string {
  const { premises, leverage, ideal, alternatives, decision, summary, contract, rejected } = review;
  return [
    section(
      "Premises",
      bullets(premises.map(({ claim, status, evidence }) => visibleLine(`${status}: ${claim} (${evidence})`))),
    ),
    section("Existing code", [leverage]),
    section("The ideal result", [ideal]),
    section(
      "Alternatives",
      bullets(
        alternatives.map((each) =>
          visibleLine(`${each.summary} (effort ${each.effort}, risk ${each.risk}): ${each.tradeoff}`),
        ),
      ),
    ),
    section("Decision", [`${decision}: ${summary}`]),
    section("Contract", [contract]),
    section("Rejected Directions", bullets(rejected.map(doNotRetry))),
  ].join("\n");
}

/** Writes a unit's three files under `.flywheel/memory/`, given its latest review. */
export function writeMemory({ ledger, layout }: RecordContext, review: LedgerEvent<"directed">): void {
  const floor = ledger.floor();
  const unit = floor.unit(review.task);
  if (!unit) return;
  const { task, attempt, decision, summary, rejected, ts } = review;
  const signal = {
    iteration: unit.course?.decisions.length ?? 0,
    decision,
    summary,
    rejected_directions: rejected.map(({ approach }) => approach),
    contract_updated: true,
    timestamp: ts,
  };
  const write = (ending: string, text: string) =>
    replaceFile(layout.memory(`${task}.${ending}`), text, { fsync: false });
  write("md", `# Memory of ${task}\n\n${memoryText(floor, unit)}`);
  write("review.md", `# Direction review of ${task}, after ${attempt}\n\n${reviewText(review)}`);
  write("signal.json", `${JSON.stringify(signal, null, 2)}\n`);
}
