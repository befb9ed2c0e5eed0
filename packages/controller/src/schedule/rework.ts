import { describeObjections, gateName, type Rework, type Unsaved } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";

const WHY_UNSAVED: Record<Unsaved["files"][number]["why"], string> = {
  ignored: "ignored by git",
  submodule: "inside a submodule",
  nested: "inside another repository's checkout",
  refused: "refused by git add",
  carried: "carried in from the main checkout",
};

/** The files that a snapshot lacks, each with its reason. */
export function listUnsaved({ files, count }: Unsaved, most = 5): string {
  const shown = (path: string) => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path);
  const named = files.map(({ path, why }) => `${shown(path)} (${WHY_UNSAVED[why]})`);
  return someOf(named, most, count - files.length);
}

/** What a snapshot lacks, and where that is now. */
export const describeUnsaved = (unsaved: Unsaved): string =>
  `no snapshot can take ${listUnsaved(unsaved)}, ${unsaved.ref ? `kept at ${unsaved.ref}` : "left in place"}`;

/** Why a unit went back to its worker, in one line. */
export function describeRework(rework: Omit<Rework, "tree"> | undefined): string {
  const { causes = [], failed = [], outside = [], markers = [], objections = [], unsaved, note } = rework ?? {};
  const parts = [
    note && causes.includes("rejected") ? `it was sent back with the note: ${note}` : note,
    unsaved && describeUnsaved(unsaved),
    ...failed.map(({ gate, command, rc, reason }) =>
      reason === "timeout"
        ? `${gateName(gate)} timed out: ${command}`
        : `${gateName(gate)} failed with exit code ${rc}${reason === "masked" ? ", hidden by a pipe" : ""}: ${command}`,
    ),
    outside.length > 0 && `it changed paths that it does not own: ${someOf(outside, 5, rework?.outside_omitted)}`,
    describeObjections(objections),
    markers.length > 0 && `conflict markers in ${someOf(markers, 5, rework?.markers_omitted)}`,
    causes.includes("unchanged") &&
      (causes.length > 1 ? "its worker then tried nothing new" : "the attempt changed nothing"),
  ];
  const otherwise = causes.includes("granted") ? "it was given the paths that it asked for" : "it was sent back";
  return parts.filter(Boolean).join("; ") || otherwise;
}
