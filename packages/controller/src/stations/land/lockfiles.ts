import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LOCKFILES } from "@flywheel-factory/ecosystems";
import { runStep, slotOfCell, viewOf, withScratchIndex } from "@flywheel-factory/workcell/internal";
import { durationMs } from "../../config/schema.js";
import { confineSetUp } from "../../run/confinement/confine.js";
import { termsOf } from "../../run/confinement/terms.js";
import { type Context, requireUnit } from "../../run/context.js";

const RELOCK = new Map(LOCKFILES.flatMap(({ name, relock }) => (relock ? [[name, relock] as const] : [])));

interface Conflict {
  readonly commit: string;
  readonly paths: readonly string[];
  readonly tip: string;
}

/** Settles a conflict that is in lockfiles alone: each starts again from the tip's. Undefined if that cannot be done. */
export async function regenerateLockfiles(context: Context, task: string, conflict: Conflict, signal?: AbortSignal) {
  const { repo, cells, config, layout } = context;
  const { commit, paths, tip } = conflict;
  if (!paths.every((path) => RELOCK.has(basename(path)))) return undefined;
  return cells.withGaugeCell(commit, ({ path: dir, slot, lock }) =>
    withScratchIndex(repo, async ({ git }) => {
      const { env, sandbox } = viewOf(
        { repo, slot: slotOfCell({ path: dir, slot }), isSetUp: true },
        confineSetUp(context, termsOf(requireUnit(context, task).header)),
      );
      await git(["read-tree", commit]);
      for (const path of paths) {
        // A link in its place would have us write elsewhere.
        const mode = (await repo.git(["ls-tree", commit, "--", path])).slice(0, 6);
        // Byte for byte, since bun.lockb is binary.
        const theirs = await repo.tryGit(["cat-file", "blob", `${tip}:${path}`], { encoding: "latin1" });
        if (theirs.code !== 0 || !mode.startsWith("100")) return undefined;
        writeFileSync(join(dir, path), theirs.stdout, "latin1");
        const { rc } = await runStep({
          env,
          sandbox,
          script: RELOCK.get(basename(path)) ?? "",
          cwd: join(dir, dirname(path)),
          logPath: layout.evidence(task, "lockfiles", `${basename(path)}.log`),
          timeoutMs: durationMs(config.worktree.setup_timeout),
          signal,
          holds: [lock],
        });
        signal?.throwIfAborted();
        if (rc !== 0) return undefined;
        const blob = await repo.git(["hash-object", "-w", "--path", path, "--", join(dir, path)]);
        await git(["update-index", "--cacheinfo", mode, blob, path]);
      }
      return git(["write-tree"]);
    }),
  );
}
