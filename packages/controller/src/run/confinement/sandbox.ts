import { homedir } from "node:os";
import { resolve } from "node:path";
import { type Environment, probeSandbox, type SandboxProbe } from "@flywheel-factory/workcell";
import { FactoryError, refused } from "../../basics/error.js";
import { configSchema } from "../../config/schema.js";
import { isInside } from "../../record/inside.js";
import type { Context } from "../context.js";

type Setting = Pick<Context, "env" | "layout"> & {
  readonly config: Pick<Context["config"], "sandbox"> & Partial<Pick<Context["config"], "workers">>;
};

/** Where agents and gates run: a factory, or a node that works for one. */
export type Machine = Setting & Pick<Context, "repo" | "cellsHome">;

/** The config is shared by all who clone the repository, so one machine may say otherwise. */
export function sandboxMode({ config, env }: Setting): Context["config"]["sandbox"]["mode"] {
  const { data } = configSchema.shape.sandbox.safeParse({ mode: env.FLYWHEEL_SANDBOX || config.sandbox.mode });
  if (!data) throw new FactoryError("config", "FLYWHEEL_SANDBOX is not a mode", "set it to required, auto or off");
  // A recording that is played back is no agent.
  return data.mode === "required" && config.workers?.every(({ adapter }) => adapter === "sim") ? "auto" : data.mode;
}

const probes = new WeakMap<Environment, SandboxProbe>();

/** The sandbox that the factory has, or why it has none. Undefined if it is switched off, or we are in it. */
function sandboxState(machine: Setting): SandboxProbe | undefined {
  if (sandboxMode(machine) === "off" || isInside(machine)) return undefined;
  const probe = probes.get(machine.env) ?? probeSandbox(machine.env);
  probes.set(machine.env, probe);
  return probe;
}

/** Whether there is a sandbox to run in. Throws if one is required, and there is none. */
export function requireSandbox(machine: Setting): boolean {
  const state = sandboxState(machine);
  if (!state || state.ok || sandboxMode(machine) === "auto") return state?.ok ?? false;
  const fix = `${state.fix}; inside a container, you can do without: flywheel config set sandbox.mode off`;
  throw refused("sandbox", `sandbox.mode is required, but ${state.problem}`, fix);
}

/** What to tell a person when `auto` has found no sandbox. */
export function sandboxWarning(machine: Setting): string | undefined {
  const state = sandboxState(machine);
  if (!state || state.ok || sandboxMode(machine) === "required") return undefined;
  return `there is no sandbox, so agents and gates can read and write all that you can: ${state.problem}; ${state.fix}`;
}

/** Paths from the config, which may start with `~` or be relative to the repository. */
export function configuredPaths({ config, env, layout }: Setting, paths = config.sandbox.writable): string[] {
  const home = () => env.HOME ?? homedir();
  return paths.map((path) => resolve(layout.root, path.replace(/^(~|\$HOME)(?=\/|$)/, home)));
}
