import { defineConfig } from "vitest/config";
import { SlowestFirst, slowestFiles } from "./testing/src/file-times.js";

const WIDE = "**/*.wide.test.ts";
const LONG = "**/*.long.test.ts";
/** Among the long tests too, where it plays ten times the histories. */
const SIMULATION = "packages/controller/src/schedule/simulation.test.ts";
const ignored = ["**/node_modules/**", "**/dist/**", "**/fixtures/**"];

/** Loads a prompt as the build does. */
const promptsAsText = {
  name: "prompts-as-text",
  transform: (text: string, id: string) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)}` : undefined),
};

/** A worker loads each module once, and Node loads the built packages as they are. */
const loading = { isolate: false, server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } } };

/** A library that a test calls runs git, which must not read this machine's settings. */
const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

// Tests run real git and real processes, so their limits are far above what a quiet machine needs.
export default defineConfig({
  test: {
    maxWorkers: 3,
    reporters: ["default", slowestFiles, ...(process.env.GITHUB_ACTIONS ? ["github-actions"] : [])],
    sequence: { sequencer: SlowestFirst },
    projects: [
      {
        plugins: [promptsAsText],
        test: {
          ...loading,
          name: "default",
          include: ["{packages,site,testing,test}/**/*.test.ts"],
          env,
          exclude: [...ignored, LONG, ...(process.env.FLYWHEEL_QUICK_TESTS ? [WIDE] : [])],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        plugins: [promptsAsText],
        test: {
          ...loading,
          name: "long",
          include: [LONG, SIMULATION],
          env: { ...env, FLYWHEEL_LONG_TESTS: "1" },
          exclude: ignored,
          testTimeout: 3_600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
