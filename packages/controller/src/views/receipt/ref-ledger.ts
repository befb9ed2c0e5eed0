import { createWriteStream, existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Entry, openLedger, type VerifyItem } from "@flywheel-factory/ledger";
import { FactoryError, troubleOf } from "../../basics/error.js";
import type { RecordContext } from "../../record/context.js";
import { LEDGER_REF, mirroredBytes, readTip } from "../../record/git-anchor.js";
import { isAbout } from "./account.js";

/** How this clone gets the ledger, or more of it. */
export function howToFetch({ layout }: RecordContext): string {
  const fetch = existsSync(layout.ledger) ? "flywheel ledger pull" : `git fetch origin ${LEDGER_REF}:${LEDGER_REF}`;
  return `${fetch} (after flywheel ledger push where the factory is)`;
}

/** What the ref's ledger has on one unit. `record` is absent if its chain or a line of the unit's cannot be read. */
interface Extract {
  readonly items: readonly VerifyItem[];
  readonly record?: { readonly id: string; readonly length: number; readonly lines: readonly Entry[] };
}

/** Verifies the ledger that the ref holds, from a temporary copy, so that the clone needs no factory and gets none. */
export async function readRefLedger(context: RecordContext, task: string): Promise<Extract> {
  const tip = await readTip(context.repo, LEDGER_REF);
  if (!tip)
    throw new FactoryError("unresolvable", `this clone has no ${LEDGER_REF} to check against`, howToFetch(context));
  const bytes = () => mirroredBytes(context.repo, tip.commit);
  const folder = await mkdtemp(join(tmpdir(), "flywheel-receipt-"));
  const path = join(folder, "events.jsonl");
  const named = (text: string) => text.replaceAll(path, LEDGER_REF);
  try {
    await pipeline(bytes(), createWriteStream(path));
    const anchor = { name: LEDGER_REF, position: async () => tip, bytes, extend: async () => undefined };
    const ledger = openLedger(path, { anchor });
    const verification = await ledger.verify({ tasks: [task] });
    const items = verification.items.map((item) => ({ ...item, reason: named(item.reason) }));
    if (items.some(({ rule, pass }) => !pass && (rule === "T10" || rule === "shape"))) return { items };
    const lines = [];
    for (const entry of ledger.stream()) if (isAbout(entry, task)) lines.push(entry);
    const { id, position } = ledger.floor();
    return { items, record: { id, length: position.seq, lines } };
  } catch (error) {
    const { code, message } = troubleOf(error);
    if (!code?.startsWith("ledger-")) throw error;
    const fix = `check it where the factory is with flywheel verify, and use that version of flywheel here`;
    throw new FactoryError(code === "ledger-format" ? "unresolvable" : "ledger-broken", named(message), fix);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
