import type { Header } from "@flywheel-factory/ledger";

/** The header lines that a unit hands down to those planned for it: what its work needs, and what a person allowed it. */
export function inheritedLines(header: Header): string[] {
  const way = (path: string) =>
    (["Link", "Copy", "Install"] as const).find((each) => header[`NeedsState${each}`]?.includes(path))?.toLowerCase();
  const lines = (key: string, values: readonly string[] = []) => values.map((value) => `${key}: ${value}`);
  const state = header.NeedsState?.map((path) => (way(path) ? `${path} (${way(path)})` : path));
  return [
    ...lines("needs-state", state),
    ...lines("needs-env", header.NeedsEnv),
    ...lines("preflight", header.Preflight),
    ...lines("exclusive", header.Exclusive),
    ...lines("resources", header.Resources),
    ...lines("retests", header.Retests),
    ...lines("source", header.Source === undefined ? [] : [header.Source]),
    ...lines("line", header.Line === undefined ? [] : [header.Line]),
  ];
}

/** These are compared line by line. */
type Inherited = State | "NeedsEnv" | "Preflight" | "Exclusive" | "Resources" | "Retests" | "Source" | "Line";
type State = `NeedsState${"" | "Link" | "Copy" | "Install"}`;
type Plain = "Owns" | "OwnsNone" | "Needs" | "NeedsDeclared" | "Gates" | "Kind" | "SHA256";

/** Every other field of a header, by the key that sets it. A new field must be placed here, or this does not compile. */
const OTHER_KEYS: Readonly<Record<Exclude<keyof Header, Plain | Inherited>, string>> = {
  QuietGates: "gate[quiet]",
  ResourceGates: "gate[resources]",
  VsBaseGates: "gate[vs-base]",
  LiveGates: "live-gate",
  QuietLiveGates: "live-gate",
  ResourceLiveGates: "live-gate",
  VsBaseLiveGates: "live-gate",
  FailMatch: "fail-match",
  ProofWaiver: "proof",
};

/** The keys beyond `owns`, `needs`, `gate` and `kind` that a header uses, and did not get from `parent`. A `source` only restricts. */
export function keysBeyond(header: Header, parent?: Header): string[] {
  const inherited = parent ? inheritedLines(parent) : [];
  const own = inheritedLines(header).filter((line) => !inherited.includes(line) && !line.startsWith("source:"));
  const others = Object.entries(OTHER_KEYS).flatMap(([field, key]) =>
    header[field as keyof Header]?.toString() ? key : [],
  );
  return [...new Set([...own.map((line) => line.slice(0, line.indexOf(":"))), ...others])];
}
