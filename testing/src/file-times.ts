import { BaseSequencer, type Reporter, type TestSpecification } from "vitest/node";

const SHOWN = 10;

/** Ends a run with its slowest files. In a log, vitest's own line for each file has the times of the rest. */
export const slowestFiles: Reporter = {
  onTestRunEnd(files) {
    if (files.length <= SHOWN) return;
    const lines = files
      .map((file) => ({ path: file.relativeModuleId, seconds: file.diagnostic().duration / 1000 }))
      .sort((a, b) => b.seconds - a.seconds)
      .slice(0, SHOWN)
      .map(({ path, seconds }) => `${seconds.toFixed(1).padStart(8)} s  ${path}`);
    console.log(["The slowest files:", ...lines, ""].join("\n"));
  },
};

const isSlow = ({ moduleId }: TestSpecification) => /\/(ecosystems|remote)[^.]*\.wide\./.test(moduleId);

/** With no earlier run to go by, vitest starts the shortest files last. These short ones would leave a core idle. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => Number(isSlow(b)) - Number(isSlow(a)));
  }
}
