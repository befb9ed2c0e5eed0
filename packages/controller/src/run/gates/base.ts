import { hash } from "node:crypto";
import { LOCKFILES } from "@flywheel-factory/ecosystems";
import { type BaseCheck, isGreen } from "@flywheel-factory/ledger";
import { listFiles } from "@flywheel-factory/workcell";
import { toolchainOf } from "@flywheel-factory/workcell/internal";
import { measuredTree } from "../cells/workplace.js";
import type { Context } from "../context.js";
import { briefRun, measureCommit, recorded, suiteGates } from "./readings.js";

/** A hash of what is tried on the base, and with what, so that a change of config or of tools makes an earlier check void. */
export function checksOf({ config, env, layout }: Context): string {
  const { worktree, gates, integration } = config;
  const toolchain = toolchainOf(env, layout.root);
  return hash("sha256", JSON.stringify([worktree, gates.prepare, gates.env_allow, integration.gates, toolchain]));
}

/** Whether a check of `commit` could say anything new. */
export async function isWorthChecking(context: Context, commit: string): Promise<boolean> {
  const { config, ledger, repo } = context;
  const { base } = ledger.floor();
  // What made it red may have been mended outside the tree.
  if (base?.red.length) return true;
  if (base?.checks === checksOf(context) && base.tree === (await measuredTree(context, commit))) return false;
  const { integration, gates, worktree } = config;
  if (integration.gates.length > 0 || gates.prepare || worktree.setup || worktree.carry.length > 0) return true;
  return (await listFiles(repo, commit)).some((path) =>
    LOCKFILES.some(({ name, install }) => install && name === path),
  );
}

/** Tries set-up, `gates.prepare` and the integration gates on a branch's tip, records that, and returns what is red. */
export async function checkBase(
  context: Context,
  branch: string,
  commit: string,
  signal?: AbortSignal,
): Promise<BaseCheck["red"]> {
  const { config, layout } = context;
  // No unit's id starts with a dot.
  const folder = layout.evidence(".base", commit.slice(0, 12));
  const run = briefRun(context, undefined, folder, suiteGates(context, config.integration.gates, "i"), signal);
  const checks = checksOf(context);
  const readings = (await measureCommit(context, run, commit, commit)).map((reading) => recorded(context, reading));
  const tree = await measuredTree(context, commit);
  await context.record([{ task: "", kind: "base_checked", branch, commit, tree, checks, readings }]);
  return readings.filter((reading) => !isGreen(reading));
}
