import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Brief, type Finding, lintBrief, readBrief } from "@flywheel-factory/brief";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { listFiles } from "@flywheel-factory/workcell/internal";
import type { Context } from "../context.js";
import { refused } from "../error.js";
import { replaceFile } from "../replace-file.js";

/** The fields that `planned` and `amended` record of a brief. Its text is kept, so that a later edit changes nothing. */
export function keepBrief({ layout }: Context, path: string, { text, sha256, title, header }: Brief) {
  if (!existsSync(layout.keptBrief(sha256))) replaceFile(layout.keptBrief(sha256), text, { fsync: false });
  const fields = { brief: layout.recorded(path), sha256, title, header, owns: header.Owns, needs: header.Needs };
  return fields satisfies Partial<Draft<"amended">>;
}

export const briefPath = ({ layout }: Context, unit: Unit): string => resolve(layout.root, unit.brief.path);

/** The brief as it was recorded, whatever its file says now. */
export function recordedBrief(context: Context, unit: Unit): Brief {
  const { sha256 } = unit.brief;
  const kept = context.layout.keptBrief(sha256);
  const copy = existsSync(kept) ? readBrief(kept) : undefined;
  const brief = copy?.sha256 === sha256 ? copy : readBrief(briefPath(context, unit));
  if (brief.sha256 === sha256) return brief;
  const problem = `${unit.brief.path} has changed, and no copy of what was planned is left`;
  throw refused("T1", problem, `flywheel log --task ${unit.id} --kind amended`);
}

/** Writes the file of a brief that a model wrote. It is recorded first, so that no drive can take it for a person's. */
export function fileProposedBrief(context: Context, unit: Unit): void {
  const path = briefPath(context, unit);
  if (unit.proposedBy && !existsSync(path)) replaceFile(path, recordedBrief(context, unit).text);
}

/** Lints a brief against the files of the main checkout. */
export async function lint({ repo, config }: Pick<Context, "repo" | "config">, brief: Brief): Promise<Finding[]> {
  return lintBrief(brief, { files: await listFiles(repo), kinds: config.lint.kinds });
}
