import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { extname, join, resolve } from "node:path";
import { probeSandbox, type Sandbox, type SandboxProbe } from "@flywheel-factory/workcell";
import { cachePaths } from "@flywheel-factory/workcell/internal";
import type { Context, Environment } from "../context.js";
import { refused } from "../error.js";
import { isInside } from "./door.js";

type Setting = Pick<Context, "env" | "layout"> & { readonly config: Pick<Context["config"], "sandbox"> };

/** Where agents and gates run: a factory, or a node that works for one. */
export type Machine = Setting & Pick<Context, "repo" | "cellsHome">;

const probes = new WeakMap<Environment, SandboxProbe>();

/** The sandbox that the factory has, or why it has none. Undefined if it is switched off, or we are in it. */
function sandboxState({ config, env, layout }: Setting): SandboxProbe | undefined {
  if (config.sandbox.mode === "off" || isInside({ env, layout })) return undefined;
  const probe = probes.get(env) ?? probeSandbox(env);
  probes.set(env, probe);
  return probe;
}

/** Throws if the config requires a sandbox, and there is none. */
export function requireSandbox(machine: Setting): void {
  const state = sandboxState(machine);
  if (!state || state.ok || machine.config.sandbox.mode === "auto") return;
  const fix = `${state.fix}; or do without: flywheel config set sandbox.mode auto`;
  throw refused("sandbox", `sandbox.mode is required, but ${state.problem}`, fix);
}

/** What to tell a person when `auto` has found no sandbox. */
export function sandboxWarning(machine: Setting): string | undefined {
  const state = sandboxState(machine);
  if (!state || state.ok || machine.config.sandbox.mode === "required") return undefined;
  return `there is no sandbox, so agents and gates can write wherever you can: ${state.problem}; ${state.fix}`;
}

/** The paths of `sandbox.writable`, which may start with `~` or be relative to the repository. */
export function configuredPaths({ config, env, layout }: Setting): string[] {
  const home = () => env.HOME ?? homedir();
  return config.sandbox.writable.map((path) => resolve(layout.root, path.replace(/^(~|\$HOME)(?=\/|$)/, home)));
}

/** Only what exists can be made writable, so a missing folder is made. A name with an extension is taken for a file. */
export const isMadeOnDemand = (path: string): boolean => !extname(path);

function makeIfFolder(path: string): void {
  try {
    if (!existsSync(path) && isMadeOnDemand(path)) mkdirSync(path, { recursive: true });
  } catch {
    // What we cannot make here, nothing could have made without a sandbox either.
  }
}

/** The sandbox for what this factory runs, with `more` writable too. Undefined if there is none. */
export function sandboxOf(context: Machine, more: readonly string[] = []): Sandbox | undefined {
  requireSandbox(context);
  if (!sandboxState(context)?.ok) return undefined;
  const { layout, repo, env, cellsHome } = context;
  const writable = [...cachePaths(env), ...more, ...configuredPaths(context)];
  writable.forEach(makeIfFolder);
  // Git LFS writes a file here whenever git looks at one of its own, even for `git status`.
  const lfs = join(repo.commonDir, "lfs");
  const standIns = existsSync(lfs) ? [{ kind: "scratch", at: lfs } as const] : [];
  return { writable, readOnly: [layout.root, layout.home, repo.commonDir, cellsHome], standIns };
}
