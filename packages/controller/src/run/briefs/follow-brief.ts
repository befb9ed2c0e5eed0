import { existsSync } from "node:fs";
import { type Brief, type Finding, readBrief } from "@flywheel-factory/brief";
import { isClosed, type Unit } from "@flywheel-factory/ledger";
import { quote } from "shell-quote";
import { refused, troubleOf } from "../../basics/error.js";
import type { RecordContext } from "../../record/context.js";
import { isInside } from "../../record/inside.js";
import { mayBeMended } from "../../schedule/may-be-mended.js";
import { command, type Hold } from "../../schedule/waits/hold.js";
import { type Context, requireUnit } from "../context.js";
import { switchEnded } from "./branch-change.js";
import { briefNamed, stampOf } from "./brief-folder.js";
import { briefPath, fileProposedBrief, isUnfiled, keepBrief } from "./briefs.js";
import { standingEdits } from "./factory-files.js";
import { type Switches, switchesIn } from "./switches.js";

/** What the file of a unit's brief means for the unit. */
export type BriefFile =
  /** It says what the record does, or has no say. */
  | { readonly kind: "recorded" }
  /** It is another branch's version, or is missing only on this branch. */
  | { readonly kind: "switched"; readonly path: string }
  | { readonly kind: "edited"; readonly path: string; readonly brief: Brief }
  | { readonly kind: "unusable"; readonly path: string; readonly hold: Hold & { readonly fix: string } };

/** Why a brief with these findings cannot be measured, if it cannot. */
export function refusalOf(path: string, findings: readonly Finding[]) {
  const fatal = findings.filter((finding) => finding.fatal);
  if (fatal.length === 0) return undefined;
  const reason = `${path} cannot be measured: ${fatal.map(({ message }) => message).join("; ")}`;
  return {
    reason,
    fix: (fatal.length === 1 && fatal[0]?.fix) || `flywheel lint ${quote([path])} gives the fix for each`,
  };
}

/** The unit's own file or, if that is gone, the one in the briefs folder that has its name. */
function fileOf(context: RecordContext, unit: Unit): string {
  const own = briefPath(context, unit);
  return existsSync(own) ? own : (briefNamed(context, unit.id) ?? own);
}

function read(context: RecordContext, unit: Unit, file: string): BriefFile {
  const path = context.layout.recorded(file);
  if (!existsSync(file)) {
    const kept = context.layout.keptBrief(unit.brief.sha256);
    const restore = existsSync(kept) ? [{ line: quote(["cp", context.layout.recorded(kept), path]) }] : [];
    const withdraw = command("withdraw", unit.id);
    const hold = {
      reason: `its brief, ${path}, is gone`,
      fix: `put it back, or ${withdraw.line}`,
      commands: [...restore, withdraw],
    };
    return { kind: "unusable", path, hold };
  }
  try {
    const brief = readBrief(file);
    if (brief.sha256 === unit.brief.sha256) return { kind: "recorded" };
    const hold = refusalOf(path, brief.findings);
    return hold ? { kind: "unusable", path, hold } : { kind: "edited", path, brief };
  } catch (error) {
    const { message: reason, fix = `mend ${path}` } = troubleOf(error);
    return { kind: "unusable", path, hold: { reason, fix } };
  }
}

/** Compares the file of a unit's brief with the record. It changes nothing. One look at many units has them share what git says. */
export async function examineBrief(context: RecordContext, unit: Unit, shared?: Switches): Promise<BriefFile> {
  const hasNoSay = isClosed(unit) || unit.provisional || unit.reverts || unit.landing || unit.shipping;
  // What a worker did to its own brief is held against it, and is never put in force.
  if (hasNoSay || isUnfiled(context, unit) || standingEdits(context, unit).includes(unit.brief.path))
    return { kind: "recorded" };
  for (;;) {
    const file = fileOf(context, unit);
    // Where there are hidden gates, a sandbox shows no briefs.
    if (isInside(context) && !existsSync(file)) return { kind: "recorded" };
    const stamp = stampOf(file);
    const found = read(context, unit, file);
    if (found.kind === "recorded") return found;
    await switchEnded(context.repo);
    const switches = shared ?? switchesIn(context.repo);
    const isSwitched =
      (await switches.pathsAwayFrom(unit.brief.checkout)).has(found.path) ||
      (!existsSync(file) && (await switches.leftBehind(unit.brief)));
    if (stampOf(file) === stamp) return isSwitched ? { kind: "switched", path: found.path } : found;
  }
}

/**
 * For a unit that is not running, the file of its brief is the truth: an edit is recorded, and one that is gone or
 * broken is refused. The caller holds the lease. Returns the unit as it then stands.
 */
export async function followBrief(context: Context, unit: Unit, session?: string): Promise<Unit> {
  fileProposedBrief(context, unit);
  const file = await examineBrief(context, unit);
  if (file.kind === "unusable") throw refused("brief", file.hold.reason, file.hold.fix);
  if (file.kind !== "edited") return unit;
  const kept = keepBrief(context, fileOf(context, unit), file.brief);
  const remeasure = mayBeMended(unit, kept.header) || undefined;
  await context.record([{ task: unit.id, kind: "amended", ...kept, session, remeasure }]);
  return requireUnit(context, unit.id);
}
