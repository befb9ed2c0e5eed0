import type { Stack } from "@flywheel-factory/ecosystems";

/** The config that `init` writes. It has only the keys that differ from their defaults. */
export function firstConfig(worker: { adapter: string; model?: string }, stacks: readonly Stack[]) {
  const commands = (step: "setup" | "build" | "test") => stacks.flatMap((stack) => stack[step] ?? []);
  const [setup, prepare, tests] = [commands("setup").join(" && "), commands("build").join(" && "), commands("test")];
  return {
    version: 1,
    workers: [{ name: "default", ...worker, max_parallel: 4 }],
    ...(setup && { worktree: { setup } }),
    ...(prepare && { gates: { prepare } }),
    ...(tests.length > 0 && { integration: { gates: tests } }),
  };
}
