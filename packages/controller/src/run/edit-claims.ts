import { existsSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { splitNul } from "@flywheel-factory/workcell";
import { FactoryError, refused } from "../basics/error.js";
import { measuredTree, snapshotCheckout, topOfCheckout } from "./cells/workplace.js";
import type { Context } from "./context.js";

const DELETED = "deleted";

/** A lead's own edits in a checkout where a unit works. */
export interface EditClaim {
  /** Files, from the checkout's root. They are never patterns. */
  readonly paths: readonly string[];
  readonly session: string;
  /** A checkout or a cell. By default the one that the factory was opened in. */
  readonly worktree?: string;
  readonly note?: string;
}

/** Git's hash of each of the paths that is a file in the tree. */
async function hashesIn({ repo }: Context, tree: string, paths: readonly string[]): Promise<Map<string, string>> {
  const entries = splitNul(await repo.git(["ls-tree", "-z", "--end-of-options", tree, ...paths]));
  return new Map(
    entries.flatMap((entry) => {
      const [, hash, path] = /^\d+ (?:blob|commit) (\w+)\t(.*)$/s.exec(entry) ?? [];
      return hash && path ? [[path, hash]] : [];
    }),
  );
}

function inside(top: string, given: string): string {
  const path = relative(top, resolve(top, given));
  if (path !== "" && path.split(sep)[0] !== "..") return path;
  throw new FactoryError("usage", `${given} is not a file in ${top}`, "write the path from the checkout's root");
}

/** Records that the files, exactly as they are now, are a lead's work and no worker's. */
export async function claimEdit(context: Context, { session, note, ...claim }: EditClaim): Promise<Draft<"lead_edit">> {
  const units = [...context.ledger.floor().open.values()];
  const built = units.find(({ workerSessions }) => workerSessions.includes(session));
  if (built) throw refused("T4", `${session} worked on ${built.id}, so it cannot claim an edit`, "ask the lead");
  const top = await topOfCheckout(context, resolve(context.dir, claim.worktree ?? "."), "git worktree list names them");
  const paths = [...new Set(claim.paths.map((path) => inside(top, path)))];
  if (paths.length === 0) throw new FactoryError("usage", "no path is claimed", "add --paths FILE,FILE");

  const { commit } = await snapshotCheckout(context, top, { message: `edits of ${session}` });
  const hashes = await hashesIn(context, await measuredTree(context, commit), paths);
  const bases = new Set(units.flatMap(({ base }) => base ?? []));
  for (const path of paths.filter((each) => !hashes.has(each))) await requireDeleted(context, top, path, bases);
  const baseline = Object.fromEntries(paths.map((path) => [path, hashes.get(path) ?? DELETED]));
  const workdir = context.layout.recorded(top);
  const event = { task: "", kind: "lead_edit", session, owns: paths, baseline, workdir, note } as const;
  await context.record([event]);
  return event;
}

/** A path that is not in the snapshot must have been in a unit's base. Otherwise it is a slip, and would cover nothing. */
async function requireDeleted(context: Context, top: string, path: string, bases: ReadonlySet<string>): Promise<void> {
  if (!existsSync(join(top, path))) {
    for (const base of bases) if ((await hashesIn(context, base, [path])).has(path)) return;
  }
  const problem = `${path} is no file that an owns check would see in ${top}`;
  throw new FactoryError(
    "not-found",
    problem,
    "name each file from the checkout's root: no folder, pattern or ignored file",
  );
}

/** Those of `paths` that are in `tree` as a lead claimed them in the unit's checkout since it was planned, with who did. */
export async function leadsEdits(
  context: Context,
  unit: Unit,
  tree: string,
  paths: readonly string[],
  checkout?: string,
) {
  const workdir = checkout === undefined ? unit.attempt?.workdir : context.layout.recorded(checkout);
  const edits = context.ledger
    .floor()
    .edits.filter((edit) => edit.workdir === workdir && edit.seq > unit.order.planned && paths.includes(edit.path));
  if (edits.length === 0) return new Map<string, string>();
  const hashes = await hashesIn(
    context,
    tree,
    edits.map(({ path }) => path),
  );
  const standing = edits.filter(({ path, hash }) => (hashes.get(path) ?? DELETED) === hash);
  return new Map(standing.map(({ path, session }) => [path, `lead ${session}`]));
}
