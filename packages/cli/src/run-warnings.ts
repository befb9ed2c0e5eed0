import type { Factory } from "@flywheel-factory/controller";

/** What someone who starts a unit by hand should know first. */
export function runWarnings(factory: Factory, task: string): string[] {
  const floor = factory.floor();
  const unmet = (floor.unit(task)?.header.Needs ?? []).flatMap((need) => {
    const status = floor.unit(need)?.status ?? "nobody has planned it";
    return status === "landed" ? [] : `${task} needs ${need}, which has not landed (${status})`;
  });
  return unmet.concat(factory.sandboxWarning() ?? []);
}
