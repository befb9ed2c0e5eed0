import { realpathSync } from "node:fs";
import type { Brief, Finding } from "@flywheel-factory/brief";
import type { Header } from "@flywheel-factory/ledger";
import { groupBy } from "@flywheel-factory/ledger/internal";
import { orNothing, someOf } from "@flywheel-factory/text";
import type { Layout } from "../../basics/layout.js";
import { ledgerAt } from "../../record/open-ledger.js";

/** A gate that several units have. It says little about any one of them. */
export interface SharedGate {
  readonly command: string;
  readonly tasks: readonly string[];
}

export function sharedGates(headers: Iterable<readonly [string, Pick<Header, "Gates">]>): SharedGate[] {
  const uses = [...headers].flatMap(([task, { Gates }]) => [...new Set(Gates)].map((command) => ({ task, command })));
  return [...groupBy(uses, ({ command }) => command)].flatMap(([command, users]) =>
    users.length > 1 ? { command, tasks: users.map(({ task }) => task) } : [],
  );
}

/** A warning for each gate of the brief at `path` that an open unit of another brief has too. */
export function sharedGateFindings(layout: Layout, path: string, { header }: Brief): Finding[] {
  // A brief can be linted where there is no ledger to read.
  const open = orNothing(() => [...ledgerAt(layout).floor().open.values()]) ?? [];
  if (open.length === 0) return [];
  const own = [path, realpathSync(path)].map(layout.recorded);
  const others = open.filter(({ brief }) => !own.includes(brief.path));
  return [...new Set(header.Gates)].flatMap((command): Finding[] => {
    const tasks = others.filter((unit) => unit.header.Gates.includes(command)).map(({ id }) => id);
    if (tasks.length === 0) return [];
    const message = `a gate is shared with ${someOf(tasks)}, so it says little about this unit: ${command}`;
    const fix = "give each unit a gate of its own, and move what all must pass to integration.gates";
    return [{ severity: "warning", code: "shared-gate", message, fix, fatal: false }];
  });
}
