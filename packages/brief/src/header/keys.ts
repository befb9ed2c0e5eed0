import { distance } from "fastest-levenshtein";
import type { BriefHeader } from "../brief.js";
import { type Finding, fatal } from "../finding.js";
import { lintPairs } from "../lint/lint-pairs.js";
import { nearest } from "../nearest.js";
import { quote } from "../quote.js";
import { readFailMatch } from "./read-fail-match.js";
import { readGates, readLiveGates, readPreflight } from "./read-gates.js";
import { readExclusive, readKind, readLine, readNeedsEnv, readResources, readSource } from "./read-names.js";
import { readNeeds } from "./read-needs.js";
import { readNeedsState } from "./read-needs-state.js";
import { readOwns, readRetests } from "./read-owns.js";
import { readProof } from "./read-proof.js";
import type { Reading } from "./reading.js";
import type { Value } from "./values.js";

/** One key as written in a header, with a value for each line that it covers. */
export interface Field {
  readonly name: string;
  readonly marker: string;
  readonly line: number;
  readonly values: Value[];
}

interface Key {
  /** A comma list, which may run on over indented lines. */
  readonly list: boolean;
  /** It takes markers, as in `gate[quiet]`. */
  readonly marked?: boolean;
  /** Gets the values of all lines with this key, and none if the brief lacks it. */
  readonly read: (values: readonly Value[]) => Reading;
}

/** The keys of a header. To support another, add it here and take it off the list below. */
export const KEYS: ReadonlyMap<string, Key> = new Map([
  ["owns", { list: true, read: readOwns }],
  ["needs", { list: true, read: readNeeds }],
  ["needs-state", { list: true, read: readNeedsState }],
  ["needs-env", { list: true, read: readNeedsEnv }],
  ["preflight", { list: false, read: readPreflight }],
  ["gate", { list: false, marked: true, read: readGates }],
  ["live-gate", { list: false, marked: true, read: readLiveGates }],
  ["fail-match", { list: false, read: readFailMatch }],
  ["resources", { list: true, read: readResources }],
  ["exclusive", { list: false, read: readExclusive }],
  ["retests", { list: true, read: readRetests }],
  ["proof", { list: false, read: readProof }],
  ["kind", { list: false, read: readKind }],
  ["source", { list: false, read: readSource }],
  ["line", { list: false, read: readLine }],
]);

/** Keys of the Go flywheel. To ignore one would run the unit on other terms than its author set. */
const UNSUPPORTED = ["agent", "observe", "review", "skills", "stage"];

const SUPPORTED = [...KEYS.keys()];
/** Too much prose is one slip away from these: "Link:", "Lines:", "Line 4:", "Sources:". */
const MISSPELLABLE = SUPPORTED.filter((key) => key !== "line" && key !== "source");
const letters = (word: string): string => [...word].sort().join("");

/** Whether a name is a key or a slip of the finger away from one. "gates" and "gaet" are; "date" and "note" are not. */
export const resemblesKey = (name: string): boolean =>
  KEYS.has(name) ||
  UNSUPPORTED.includes(name) ||
  MISSPELLABLE.some(
    (key) => key[0] === name[0] && (distance(key, name.replace(" ", "")) <= 1 || letters(key) === letters(name)),
  );

/** The values that a header gives to one key. */
export const valuesOf = (fields: readonly Field[], name: string): Value[] =>
  fields
    .filter((field) => field.name === name)
    .flatMap(({ values, marker }) => values.map((value) => ({ ...value, marker })));

/** Turns fields into a header. */
export function readHeader(fields: readonly Field[]): { header: Omit<BriefHeader, "SHA256">; findings: Finding[] } {
  const readings = [...KEYS].map(([name, key]) => key.read(valuesOf(fields, name)));
  const header = Object.assign({ Owns: [], Needs: [], Gates: [] }, ...readings.map((reading) => reading.header));
  return {
    header,
    findings: [
      ...fields.flatMap(checkKey),
      ...readings.flatMap((reading) => reading.findings),
      ...lintPairs((name) => valuesOf(fields, name)),
    ],
  };
}

function checkKey({ name, marker, line }: Field): Finding[] {
  if (KEYS.get(name)?.marked || (KEYS.has(name) && !marker)) return [];
  const written = quote(name + marker);
  const remove = `remove the line or move it under # TASK; the keys are ${SUPPORTED.join(", ")}`;
  if (KEYS.has(name) || UNSUPPORTED.includes(name)) {
    const fix = KEYS.has(name) ? `write ${name}: with no marker` : remove;
    return [fatal("unsupported-key", `key ${written} is not supported`, fix, line)];
  }
  const meant = nearest(name, SUPPORTED);
  return [fatal("unknown-key", `unknown key ${written}`, meant ? `did you mean ${meant}:?` : remove, line)];
}
