import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Adapter } from "@flywheel-factory/adapters";
import { withLock } from "@flywheel-factory/workcell";
import { FactoryError, refused } from "../../basics/error.js";
import type { Warning } from "../../basics/warning.js";
import { locateForWriting, type RecordContext, type RecordOptions } from "../context.js";
import { LEDGER_REF, readTip } from "../git-anchor.js";
import { checkIgnore, writeIgnore } from "../ignore.js";
import { type Counts, countsOf } from "../totals.js";

/** What an import made. */
export interface Import {
  /** How many events were imported. */
  readonly events: number;
  readonly counts: Counts;
  /** The folder that keeps the Go ledger as it was. */
  readonly kept: string;
  /** What a person should still see to. */
  readonly warnings: readonly Warning[];
}

/** Converts a Go flywheel ledger in place. An import that was cut short is finished by the next. */
export async function importLedger(
  options: RecordOptions & { readonly adapters?: readonly Adapter[] },
): Promise<Import> {
  // Loaded here so that the commands that only read never pay for them.
  const go = await import("@flywheel-factory/ledger/import");
  const { warningsAfterImport } = await import("./warnings.js");
  const context = await locateForWriting(options);
  const { repo, layout, ledger } = context;
  const originals = go.originalsOf(layout.ledger);
  const shown = layout.recorded(layout.ledger);

  return withLock(join(repo.commonDir, "flywheel", "ledger-import"), async () => {
    const isOurs = go.writerOf(layout.ledger) === "ours";
    const mirrored = await readTip(repo, LEDGER_REF);
    if (!isOurs) requireOnlyGoLedger(context, go.writerOf(layout.ledger) === "go", mirrored !== undefined);
    const source = isOurs ? undefined : go.readGoLedger(layout.ledger);
    if (source) {
      await keepBranches(context);
      await replaceIgnore(context, originals);
      await source.convert(context.now());
    }

    const [first] = ledger.stream();
    const events = first?.kind === "opened" && typeof first.history === "number" ? first.history : undefined;
    if (events === undefined) throw refused("import", `${shown} is not the Go flywheel's`, "flywheel status");
    const hadShards = go.putShardsAway(layout.ledger);
    if (mirrored && !hadShards) throw refused("import", `${shown} has already been imported`, "flywheel status");
    await ledger.mirror();
    const kept = layout.recorded(originals);
    const warnings = await warningsAfterImport(context, source, options.adapters);
    return { events, counts: countsOf(ledger.floor()), kept, warnings };
  });
}

function requireOnlyGoLedger({ layout }: RecordContext, isGo: boolean, isMirrored: boolean): void {
  const shown = layout.recorded(layout.ledger);
  if (isMirrored) {
    const fix = `${isGo ? `move ${shown} and any shards away, then: ` : ""}flywheel ledger restore`;
    throw refused("import", `this repository has a ledger already, in ${LEDGER_REF}`, fix);
  }
  if (isGo || existsSync(layout.ledger)) return;
  const fix = "if the Go flywheel keeps it in ledger.dir, copy it here; to start a new one: flywheel init";
  throw new FactoryError("no-factory", `there is no ledger to import: ${shown} is missing`, fix);
}

/** The Go flywheel's branches may hold work that it never landed. With copies kept, their owner can delete them. */
async function keepBranches({ repo }: RecordContext): Promise<void> {
  const format = "--format=update refs/flywheel/imported/%(refname:lstrip=2) %(objectname)";
  const updates = await repo.git(["for-each-ref", format, "refs/heads/fw/"]);
  if (updates) await repo.git(["update-ref", "--stdin"], { input: `${updates}\n` });
}

/** The Go flywheel's `.gitignore` lets the ledger into git. A config that was kept out of git stays out. */
async function replaceIgnore({ repo, layout }: RecordContext, originals: string): Promise<void> {
  const { code } = await checkIgnore(repo, "--quiet", "--", layout.config);
  const kept = join(originals, "gitignore");
  mkdirSync(originals, { recursive: true });
  if (existsSync(layout.ignore) && !existsSync(kept)) renameSync(layout.ignore, kept);
  writeIgnore(layout.ignore, code === 0);
}
