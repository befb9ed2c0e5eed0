import { ownership } from "@flywheel-factory/brief";
import type { Header, Unit } from "@flywheel-factory/ledger";
import { choices } from "../config/check.js";
import type { Config } from "../config/schema.js";
import type { Hold } from "./waits/hold.js";

type ProductLine = Config["lines"][number];

// The scheduler asks about every unit on every tick.
const compiled = new WeakMap<ProductLine, (path: string) => boolean>();

function covers(line: ProductLine, owns: readonly string[]): boolean {
  const isOwned = compiled.get(line) ?? ownership(line.owns);
  compiled.set(line, isOwned);
  const entries = owns.filter((entry) => !entry.startsWith("!"));
  return entries.length > 0 && entries.every((entry) => isOwned(entry) || isOwned(`${entry}/`));
}

/** The line that a header names, or else the first whose owns cover all of the header's. */
export const productLineOf = ({ lines }: Config, { Line, Owns }: Header): ProductLine | undefined =>
  lines.find((line) => (Line === undefined ? covers(line, Owns) : line.name === Line));

/** What to say of a header that names a line which the config lacks. */
export function unknownLine(config: Config, header: Header): Required<Pick<Hold, "reason" | "fix">> | undefined {
  if (header.Line === undefined || productLineOf(config, header)) return undefined;
  const names = config.lines.map(({ name }) => name);
  const fix = names.length > 0 ? choices(header.Line, names) : "add it to lines in the config, or remove line:";
  return { reason: `the config has no line named "${header.Line}"`, fix };
}

/** Why a unit cannot start beside `others`: one holds an exclusive name of its, or they fill its line. */
export function crowdedOut(config: Config, header: Header, others: readonly Unit[]) {
  for (const name of header.Exclusive ?? []) {
    const holder = others.find((other) => other.header.Exclusive?.includes(name));
    if (holder) return { rule: "exclusive", reason: `${holder.id} holds exclusive ${name}`, by: holder.id } as const;
  }
  const line = productLineOf(config, header);
  if (!line?.wip) return undefined;
  const [first, ...rest] = others.filter((other) => productLineOf(config, other.header) === line);
  if (!first || 1 + rest.length < line.wip) return undefined;
  return { rule: "limits", reason: `line ${line.name} is full (wip ${line.wip})`, by: first.id } as const;
}
