import { defineConfig } from "vitest/config";

const LONG = "**/*.long.test.ts";
/** Among the long tests too, where it plays ten times the histories. */
const SIMULATION = "packages/controller/src/schedule/simulation.test.ts";
const ignored = ["**/node_modules/**", "**/dist/**", "**/fixtures/**"];

/** Loads a prompt as the build does. */
const promptsAsText = {
  name: "prompts-as-text",
  transform: (text: string, id: string) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)}` : undefined),
};

// Tests run real git and real processes, so their limits are far above what a quiet machine needs.
export default defineConfig({
  test: {
    maxWorkers: 3,
    projects: [
      {
        plugins: [promptsAsText],
        test: {
          name: "default",
          include: ["{packages,site,testing,test}/**/*.test.ts"],
          exclude: [...ignored, LONG],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        plugins: [promptsAsText],
        test: {
          name: "long",
          include: [LONG, SIMULATION],
          env: { FLYWHEEL_LONG_TESTS: "1" },
          exclude: ignored,
          testTimeout: 3_600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
