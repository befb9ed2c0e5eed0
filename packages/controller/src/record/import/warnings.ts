import { join } from "node:path";
import { type Adapter, builtInAdapters } from "@flywheel-factory/adapters";
import type { GoLedger } from "@flywheel-factory/ledger/import";
import { troubleOf } from "../../basics/error.js";
import type { Warning } from "../../basics/warning.js";
import { checkConfig } from "../../config/check.js";
import { readRawConfig } from "../../config/load.js";
import type { RecordContext } from "../context.js";

async function trackedByGit({ repo, layout }: RecordContext): Promise<Warning[]> {
  const tracked: string[] = [];
  for (const path of [layout.ledger, join(layout.home, "events"), layout.state]) {
    if (await repo.git(["ls-files", "--", layout.recorded(path)])) tracked.push(layout.recorded(path));
  }
  if (tracked.length === 0) return [];
  const problem = `git tracks ${tracked.join(", ")}, so a checkout or a stash would bring the Go flywheel's back`;
  return [{ problem, fix: `git rm -r --cached ${tracked.join(" ")}, then commit` }];
}

function configTrouble({ layout }: RecordContext, adapters: readonly Adapter[]): Warning[] {
  try {
    const config = readRawConfig(layout.config);
    // The workers' keys are checked only once the rest is right, so they are also checked alone.
    const problems = [config, { workers: Object(config).workers }].flatMap(
      (value) => checkConfig(value, adapters).problems,
    );
    if (problems.length === 0) return [];
    const messages = [...new Set(problems.map(({ message }) => message))];
    const fix = "remove or change those, or start anew with flywheel init --force; see docs/migrating.md";
    return [{ problem: `${layout.recorded(layout.config)}: ${messages.join("; ")}`, fix }];
  } catch (error) {
    const { message, fix = "flywheel config validate" } = troubleOf(error);
    return [{ problem: message, fix }];
  }
}

/** What an import left for a person. `source` is absent when an earlier run converted the ledger. */
export async function warningsAfterImport(
  context: RecordContext,
  source: GoLedger | undefined,
  adapters = builtInAdapters,
): Promise<Warning[]> {
  const torn = (source?.torn ?? []).map(({ path, line }) => ({
    problem: `${context.layout.recorded(path)} line ${line} was a torn write, and is left out`,
    fix: "the original still has it",
  }));
  const excused = source?.reanchored
    ? [{ problem: `breaks in the Go chain that were excused: ${source.reanchored}`, fix: "see its reanchored events" }]
    : [];
  return [...torn, ...excused, ...(await trackedByGit(context)), ...configTrouble(context, adapters)];
}
