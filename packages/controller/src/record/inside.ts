import type { Environment } from "@flywheel-factory/workcell";
import { mainLinkIn, realPath } from "@flywheel-factory/workcell/internal";
import { refused } from "../basics/error.js";
import type { Layout } from "../basics/layout.js";

interface Caller {
  readonly layout: Layout;
  readonly env: Environment;
}

/** A list, since a gate of one factory may run a factory of its own. */
const marks = ({ FLYWHEEL_INSIDE }: Environment) => FLYWHEEL_INSIDE?.split(" ") ?? [];
const markOf = ({ root }: Pick<Layout, "root">) => encodeURIComponent(root);

/** The environment for what this factory runs, by which a command there knows that it is inside. A gate knows the main checkout by a second name. */
export const markInside = ({ layout, env, cellsHome }: Caller & { readonly cellsHome: string }): Environment => ({
  ...env,
  FLYWHEEL_INSIDE: [...marks(env), markOf(layout), markOf({ root: mainLinkIn(realPath(cellsHome)) })].join(" "),
});

/** Whether the caller descends from an agent, a gate or a set-up of this very factory. */
export const isInside = ({ layout, env }: Caller): boolean => marks(env).includes(markOf(layout));

/** The door that every write to a factory passes. What is being measured has no say in the record. */
export function requireOutside(caller: Caller): void {
  if (!isInside(caller)) return;
  const problem = "this command writes to the factory, and was run from inside one of its attempts or gates";
  throw refused("inside", problem, "say what you need in your report; commands that only read work here");
}
