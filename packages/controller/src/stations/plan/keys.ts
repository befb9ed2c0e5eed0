import type { Header } from "@flywheel-factory/ledger";

/** The header lines that a unit hands down to those planned for it: what its work needs, and what a person allowed it. */
export function inheritedLines(header: Header): string[] {
  const way = (path: string) =>
    (["Link", "Copy", "Install"] as const).find((each) => header[`NeedsState${each}`]?.includes(path))?.toLowerCase();
  const lines = (key: string, values: readonly string[] = []) => values.map((value) => `${key}: ${value}`);
  return [
    ...lines(
      "needs-state",
      header.NeedsState?.map((path) => (way(path) ? `${path} (${way(path)})` : path)),
    ),
    ...lines("needs-env", header.NeedsEnv),
    ...lines("preflight", header.Preflight),
    ...lines("exclusive", header.Exclusive),
    ...lines("resources", header.Resources),
    ...lines("retests", header.Retests),
    ...lines("source", header.Source === undefined ? [] : [header.Source]),
    ...lines("line", header.Line === undefined ? [] : [header.Line]),
  ];
}

/** Every other field of a header, by the key that sets it. A new field must be placed here, or this does not compile. */
const OTHER_KEYS: Readonly<
  Record<
    Exclude<keyof Header, "Owns" | "OwnsNone" | "Needs" | "NeedsDeclared" | "Gates" | "Kind" | "SHA256">,
    string | undefined
  >
> = {
  QuietGates: "gate[quiet]",
  ResourceGates: "gate[resources]",
  VsBaseGates: "gate[vs-base]",
  LiveGates: "live-gate",
  QuietLiveGates: "live-gate",
  ResourceLiveGates: "live-gate",
  VsBaseLiveGates: "live-gate",
  FailMatch: "fail-match",
  ProofWaiver: "proof",
  // Those that can be inherited are compared line by line.
  ...{ NeedsState: undefined, NeedsStateLink: undefined, NeedsStateCopy: undefined, NeedsStateInstall: undefined },
  ...{
    NeedsEnv: undefined,
    Preflight: undefined,
    Exclusive: undefined,
    Resources: undefined,
    Retests: undefined,
    Source: undefined,
    Line: undefined,
  },
};

/** The keys beyond `owns`, `needs`, `gate` and `kind` that a header uses, and did not get from `parent`. */
export function keysBeyond(header: Header, parent?: Header): string[] {
  const inherited = parent ? inheritedLines(parent) : [];
  const own = inheritedLines(header).filter((line) => !inherited.includes(line));
  const others = Object.entries(OTHER_KEYS).flatMap(([field, key]) =>
    key && header[field as keyof Header]?.toString() ? key : [],
  );
  return [...new Set([...own.map((line) => line.slice(0, line.indexOf(":"))), ...others])];
}
