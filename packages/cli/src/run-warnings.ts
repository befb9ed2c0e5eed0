import type { Factory } from "@flywheel-factory/controller";
import { isInFlight } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";

/** What someone who starts a unit by hand should know first. */
export function runWarnings(factory: Factory, task: string): string[] {
  const floor = factory.floor();
  const unmet = (floor.unit(task)?.header.Needs ?? []).flatMap((need) => {
    const status = floor.unit(need)?.status ?? "nobody has planned it";
    return status === "landed" ? [] : `${task} needs ${need}, which has not landed (${status})`;
  });
  const others = [...floor.open.values()].filter((unit) => unit.id !== task && isInFlight(unit));
  const shared = (floor.unit(task)?.header.Gates ?? []).flatMap((command, index) => {
    const sharers = others.filter(({ header }) => header.Gates.includes(command)).map(({ id }) => id);
    if (sharers.length === 0) return [];
    return `gate ${index + 1} is shared with work in flight (${someOf(sharers)}), and runs side by side may slow or fail each other: ${command}`;
  });
  return unmet.concat(shared, factory.sandboxWarning() ?? []);
}
