import { statSync } from "node:fs";
import { visit } from "jsonc-parser";
import * as z from "zod";
import { FactoryError, refused, troubleOf } from "../../basics/error.js";
import { readText } from "../../basics/user-file.js";
import { onRepeatedKey } from "../../config/load.js";
import { MAX_RECEIPT_BYTES, RECEIPT_FORMAT } from "./format.js";

const ANOTHER = "ask for a new one: flywheel receipt TASK --out FILE";

/** Only what is needed to find its lines in a ledger. The rest is compared, and never used. */
const claimSchema = z.looseObject({
  task: z.string().min(1),
  ledger: z.string(),
  brief: z.looseObject({ text: z.string() }),
  lines: z.array(z.looseObject({ seq: z.int().positive() })),
});

/** A receipt that has not been checked. */
export type Claim = z.infer<typeof claimSchema>;

/** JSON lets the last of two equal keys win, while a person reads the first. */
function repeatedKey(text: string): string | undefined {
  const found: string[] = [];
  const visitor = onRepeatedKey((key, line) => found.push(`"${key}" a second time at line ${line + 1}`));
  visit(text, visitor);
  return found[0];
}

function parse(path: string): { value: unknown; repeated?: string } {
  const text = readText(path);
  try {
    return { value: JSON.parse(text), repeated: repeatedKey(text) };
  } catch (error) {
    throw new FactoryError("unresolvable", `${path} cannot be read as JSON: ${troubleOf(error).message}`, ANOTHER);
  }
}

/** Reads a receipt, however it was saved. */
export function readReceipt(path: string): Claim {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new FactoryError("usage", `there is no file ${path}`, "check the path");
  if (stats.size > MAX_RECEIPT_BYTES) throw new FactoryError("usage", `${path} is over 64 MB`, "check the path");
  const { value, repeated } = parse(path);
  const format: unknown = Object(value).flywheel_receipt;
  if (typeof format !== "number") throw new FactoryError("unresolvable", `${path} is not a flywheel receipt`, ANOTHER);
  if (format > RECEIPT_FORMAT) {
    const problem = `${path} has format ${format}, and this version reads up to ${RECEIPT_FORMAT}`;
    throw new FactoryError("unresolvable", problem, "upgrade flywheel");
  }
  if (repeated) throw refused("receipt", `${path} was edited: it has ${repeated}`, ANOTHER);
  const [issue] = claimSchema.safeParse(value).error?.issues ?? [];
  if (issue) throw refused("receipt", `${path} was edited: ${z.core.toDotPath(issue.path)}: ${issue.message}`, ANOTHER);
  // The parser's copy would lack a key named __proto__.
  return value as Claim;
}
