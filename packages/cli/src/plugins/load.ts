import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Adapter } from "@flywheel-factory/adapters";
import { durationMs, type FailedPlugin, troubleOf } from "@flywheel-factory/controller";
import { moduleResolve } from "import-meta-resolve";
import { usage } from "../fail.js";
import { LINK, PLUGIN_NAME, type Source } from "./find.js";
import { guardedImport } from "./guarded-import.js";
import { installation } from "./installed.js";

/** An adapter, and where it came from. */
export interface Entry {
  readonly adapter: Adapter;
  readonly origin: Source["origin"] | "built-in";
  readonly package?: string;
  readonly version?: string;
}

export type Failure = FailedPlugin & Omit<Entry, "adapter">;

const CONDITIONS = new Set(["node", "import", "require"]);

function loadTimeout(text = process.env.FLYWHEEL_PLUGIN_TIMEOUT || "10s"): number {
  try {
    return Math.min(Math.ceil(durationMs(text)), 2 ** 31 - 1);
  } catch (error) {
    throw usage(`FLYWHEEL_PLUGIN_TIMEOUT: ${troubleOf(error).message}`, "set it to a duration such as 30s");
  }
}

const removal = ({ package: name, origin, home }: Source) =>
  origin === "repository" ? `remove it from ${join(home, "package.json")}` : `flywheel plugins uninstall ${name}`;

function absence(source: Source): [problem: string, fix: string] {
  const { package: name, origin, home, spec } = source;
  if (origin === "link") {
    return [`is linked to ${spec.slice(LINK.length)}, which is gone`, `link it again, or ${removal(source)}`];
  }
  if (origin === "user") return ["has lost its files", `install it again, or ${removal(source)}`];
  if (existsSync(join(home, ".pnp.cjs"))) {
    return [
      "is installed by Plug'n'Play, which flywheel cannot read",
      `${removal(source)}, then flywheel plugins install ${name}`,
    ];
  }
  return ["is in package.json, but is not installed", `run your package manager's install in ${home}`];
}

/** Loads a plugin whose adapter must take no name in `taken`. A `candidate` is not yet there to be removed. */
export async function loadPlugin(source: Source, taken: readonly Entry[], candidate = false): Promise<Entry | Failure> {
  const orRemove = candidate ? "; nothing was changed" : `; or ${removal(source)}`;
  const { path, version } = installation(source);
  const about = { origin: source.origin, package: source.package, version };
  const failure = (problem: string, fix: string, name?: unknown): Failure => ({
    ...about,
    name: typeof name === "string" ? name : source.package.replace(PLUGIN_NAME, "$1"),
    named: typeof name === "string",
    problem: `the plugin ${source.package} ${problem}`,
    fix,
  });
  const manifest = join(source.home, "package.json");
  if (source.unreadable)
    return failure(`is in a file that cannot be read: ${source.unreadable}`, `correct ${manifest}`);
  if (!path) return failure(...absence(source));

  const timeout = loadTimeout();
  const { shapeFault } = await import("@flywheel-factory/adapters/conformance");
  try {
    // From within node_modules the resolver leaves the repository's package.json alone; a BOM there would stop it.
    const from = pathToFileURL(join(source.home, "node_modules", "flywheel.js"));
    const exported = await guardedImport(moduleResolve(source.package, from, CONDITIONS), timeout);
    const fault = shapeFault(exported);
    if (fault) return failure(`cannot be used: ${fault.problem}`, `${fault.fix}${orRemove}`, Object(exported).name);
    const adapter = exported as Adapter;
    const holder = taken.find((each) => each.adapter.name === adapter.name);
    if (!holder) return { ...about, adapter };
    const problem = `names its adapter "${adapter.name}", as ${holder.package ?? "a built-in adapter"} does`;
    return failure(problem, `rename its adapter${orRemove}`, adapter.name);
  } catch (error) {
    const [cause] = String(troubleOf(error).message).split("\n");
    const reinstall = source.origin === "link" ? `install its dependencies and build it in ${path}` : "reinstall it";
    const isIncomplete = /MODULE_NOT_FOUND$/.test(String(troubleOf(error).code));
    return failure(`failed to load: ${cause}`, `${isIncomplete ? reinstall : "mend or upgrade it"}${orRemove}`);
  }
}
