import { isParked, type Rework, type Unit, type Unsaved } from "@flywheel-factory/ledger";
import { awaitsApproval } from "@flywheel-factory/ledger/internal";

/** The first few of a list, and how many more there are, counting those that it `omits` already. */
export function someOf(items: readonly string[], most = 5, omits = 0): string {
  const more = Math.max(0, items.length - most) + omits;
  return items.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

const WHY_UNSAVED: Record<Unsaved["files"][number]["why"], string> = {
  ignored: "ignored by git",
  submodule: "inside a submodule",
  nested: "inside another repository's checkout",
  refused: "refused by git add",
  carried: "carried in from the main checkout",
};

/** The files that a snapshot lacks, each with its reason. */
export function listUnsaved({ files, count }: Unsaved, most = 5): string {
  const named = files
    .slice(0, most)
    .map(({ path, why }) => `${/\p{Cc}/u.test(path) ? JSON.stringify(path) : path} (${WHY_UNSAVED[why]})`);
  return named.join(", ") + (count > named.length ? ` and ${count - named.length} more` : "");
}

/** What a snapshot lacks, and where that is now. */
export const describeUnsaved = (unsaved: Unsaved): string =>
  `no snapshot can take ${listUnsaved(unsaved)}, ${unsaved.ref ? `kept at ${unsaved.ref}` : "left in place"}`;

/** Why a unit went back to its worker, in one line. */
export function describeRework(rework: Omit<Rework, "tree"> | undefined): string {
  const { causes = [], failed = [], outside = [], markers = [], unexplained, unsaved, note } = rework ?? {};
  const parts = [
    note,
    causes.includes("unchanged") && "the attempt changed nothing",
    unsaved && describeUnsaved(unsaved),
    ...failed.map(({ gate, command, rc, reason }) =>
      reason === "timeout"
        ? `gate ${gate} timed out: ${command}`
        : `gate ${gate} failed (rc=${rc}${reason === "masked" ? ", hidden by a pipe" : ""}): ${command}`,
    ),
    outside.length > 0 && `changed outside its owns: ${someOf(outside, 5, rework?.outside_omitted)}`,
    unexplained && `it passes only with its change to ${someOf(unexplained)}, and gave no reason`,
    causes.includes("proof") && "it is a fix, and every gate passes without it",
    markers.length > 0 && `conflict markers in ${someOf(markers, 5, rework?.markers_omitted)}`,
  ];
  return parts.filter(Boolean).join("; ") || "it was sent back";
}

/** The command that moves a stopped unit on. */
export const wayOn = (unit: Unit): string =>
  unit.question
    ? `flywheel answer ${unit.id} "YOUR ANSWER"`
    : isParked(unit) || awaitsApproval(unit)
      ? `flywheel approve ${unit.id}, or flywheel reject ${unit.id} --note WHY`
      : `flywheel retry ${unit.id}`;

/** Why a brief that a model wrote waits for a person, if it does. */
export const approvalHold = ({ id, brief, proposedBy, unapproved }: Unit) =>
  unapproved && {
    reason: `parked: the ${proposedBy} wrote its brief, and used ${unapproved.join(", ")}`,
    fix: `read ${brief.path}, then flywheel approve ${id}, or flywheel reject ${id} --note WHY`,
  };

/** Why a unit that a person stopped does not go on, if one did. */
export const stopHold = ({ id, stopped }: Unit) =>
  stopped && {
    reason: [`${stopped.session} ${stopped.taken ? "has taken" : "stopped"} it`, stopped.note]
      .filter(Boolean)
      .join(": "),
    fix: stopped.taken ? `flywheel take ${id} --done` : `flywheel retry ${id}`,
  };

/** Why a unit that has passed waits for a person, if it does. */
export const landingHold = (unit: Unit) =>
  awaitsApproval(unit) ? { reason: "parked: it has passed, and awaits your approval", fix: wayOn(unit) } : undefined;
