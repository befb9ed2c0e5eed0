import { homedir } from "node:os";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import { withoutRepositoryVariables } from "../git/run-git.js";
import type { Environment } from "../processes/process-tree.js";

/** The environment for what runs in a cell: git sees that cell alone, and no package manager shares it with another. */
export const cellEnvironment = (env: Environment): Record<string, string | undefined> =>
  Object.assign(
    withoutRepositoryVariables(env),
    ...ECOSYSTEMS.map(({ variables }) => variables?.(env, env.HOME || homedir())),
  );
