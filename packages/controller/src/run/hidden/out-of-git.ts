import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isHiddenGate } from "@flywheel-factory/brief/internal";
import type { Header, Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { isWithin, realPath } from "@flywheel-factory/workcell/internal";
import { quote } from "shell-quote";
import { refused } from "../../basics/error.js";
import type { RecordContext } from "../../record/context.js";
import { addExcludes, hasExclude } from "../../record/ignore.js";
import { sealedGate } from "./sealed.js";

/** The owner's own history. The factory's refs hold what workers wrote. */
const HISTORY = ["log", "--full-history", "--exclude=fw/*", "--branches", "--remotes", "--tags", "--glob=refs/stas[h]"];

const isCovered = ({ layout }: RecordContext, path: string) =>
  [layout.briefs, layout.hidden].some((folder) => isWithin(realPath(path), realPath(folder)));

/** Briefs are committed as a rule, so git is told to pass over one that has a hidden gate. */
export function excludeBrief({ repo, layout }: RecordContext, path: string): void {
  if (!isWithin(path, layout.briefs)) return;
  const rule = `/${layout.recorded(path).replace(/[*?[\\ ]/g, "\\$&")}`;
  if (!hasExclude(repo, rule)) addExcludes(repo, "It has a hidden gate", [rule]);
}

/** The files of the hidden folder that git has, or had. */
async function filesInGit({ repo, layout }: RecordContext): Promise<string[]> {
  const folder = ["--", layout.recorded(layout.hidden)];
  const lists = [
    ["ls-files", "-z"],
    [...HISTORY, "--format=", "--name-only", "--no-renames", "-z"],
  ];
  const names = await Promise.all(lists.map((args) => repo.git([...args, ...folder])));
  const paths = names.flatMap((list) => list.split("\0")).map((path) => path.replace(/^\n+/, ""));
  return [...new Set(paths)].filter((path) => path && existsSync(join(layout.root, path)));
}

async function isBriefInGit({ repo, layout }: RecordContext, path: string, commands: readonly string[]) {
  if (await repo.git(["ls-files", "--", path])) return true;
  for (const command of commands)
    if (await repo.git([...HISTORY, "-1", "--format=%H", `-S${command}`, "--", layout.recorded(layout.briefs)]))
      return true;
  // A file that was staged and taken back is in no commit, and git has it all the same.
  const blob = (await repo.tryGit(["hash-object", "--", path])).stdout.trim();
  return blob !== "" && (await repo.tryGit(["cat-file", "-e", blob])).code === 0;
}

/** Refuses to start a worker that could read its hidden gates anyway. Every cell can read all of git. */
export async function requireHidden(context: RecordContext, unit: Unit, header: Header): Promise<void> {
  const { layout } = context;
  const names = [...header.Gates, ...(header.LiveGates ?? [])].filter(isHiddenGate);
  if (names.length === 0) return;
  const { path } = unit.brief;
  if (!isCovered(context, resolve(layout.root, path))) {
    const fix = `move it to .flywheel/briefs/${unit.id}.txt, as a file and not a link`;
    throw refused("hidden", `${path} has a hidden gate, and a worker could read it there`, fix);
  }
  const files = await filesInGit(context);
  if (files.length > 0) {
    const fix =
      "git rm -r --cached --ignore-unmatch .flywheel/hidden; history keeps what was committed, so write new checks under other names";
    throw refused("hidden", `git has ${someOf(files)}, so a worker could read what should be hidden`, fix);
  }
  const commands = names.flatMap((name) => sealedGate(layout, name)?.command ?? []);
  if (await isBriefInGit(context, layout.recorded(resolve(layout.root, path)), commands)) {
    const fix = `${quote(["git", "rm", "--cached", "--ignore-unmatch", path])}; git keeps what it was given, so change the hidden gate too`;
    throw refused("hidden", `git has ${path}, so a worker could read its hidden gate`, fix);
  }
}
