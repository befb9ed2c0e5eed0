import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { builtInAdapters } from "@flywheel-factory/adapters";
import { type Finding, lintBrief, readBrief } from "@flywheel-factory/brief";
import { openRepository } from "@flywheel-factory/workcell";
import { listFiles } from "@flywheel-factory/workcell/internal";
import { loadConfig } from "./config/load.js";
import { layoutOf } from "./layout.js";
import type { FactoryOptions } from "./open-factory.js";
import { sharedGateFindings } from "./stations/gates/shared.js";

/** Checks a brief against a repository, which need not have a factory yet. */
export async function lintFile(path: string, options: Pick<FactoryOptions, "dir" | "adapters">): Promise<Finding[]> {
  const brief = readBrief(resolve(options.dir, path));
  const repo = await openRepository(options.dir);
  const layout = layoutOf(repo.root);
  const { config } = layout;
  const kinds = existsSync(config) ? loadConfig(config, options.adapters ?? builtInAdapters).lint.kinds : undefined;
  const findings = lintBrief(brief, { files: await listFiles(repo), kinds });
  return [...findings, ...sharedGateFindings(layout, resolve(options.dir, path), brief)];
}
