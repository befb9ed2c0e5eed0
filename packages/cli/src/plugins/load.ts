import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Adapter } from "@flywheel-factory/adapters";
import { durationMs, type FailedPlugin, troubleOf } from "@flywheel-factory/controller";
import { type Forge, forgeFault } from "@flywheel-factory/forge";
import { moduleResolve } from "import-meta-resolve";
import { usage } from "../fail.js";
import { isForgePlugin, LINK, PLUGIN_NAME, type Source } from "./find.js";
import { guardedImport } from "./guarded-import.js";
import { installation } from "./installed.js";

interface Provenance {
  readonly origin: Source["origin"] | "built-in";
  readonly package?: string;
  readonly version?: string;
}

/** An adapter or a forge, and where it came from. */
export type Entry = Provenance & { readonly adapter: Adapter };
export type ForgeEntry = Provenance & { readonly forge: Forge };

export type Failure = FailedPlugin & Provenance;

/** The adapters and the forges that have their names already. */
export interface Taken {
  readonly entries: readonly Entry[];
  readonly forges: readonly ForgeEntry[];
}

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

/**
 * Loads a plugin which must take no name in `taken`. A `candidate` is not yet there to be removed. It runs in this
 * process, so one that throws later from a timer takes flywheel with it.
 */
export async function loadPlugin(
  source: Source,
  taken: Taken,
  candidate = false,
): Promise<Entry | ForgeEntry | Failure> {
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
    const kind = isForgePlugin(source) ? "forge" : "adapter";
    const fault = kind === "forge" ? forgeFault(exported) : shapeFault(exported);
    if (fault) return failure(`cannot be used: ${fault.problem}`, `${fault.fix}${orRemove}`, Object(exported).name);
    const { name } = exported as Adapter | Forge;
    const holder =
      kind === "forge"
        ? taken.forges.find(({ forge }) => forge.name === name)
        : taken.entries.find(({ adapter }) => adapter.name === name);
    if (!holder)
      return kind === "forge" ? { ...about, forge: exported as Forge } : { ...about, adapter: exported as Adapter };
    const problem = `names its ${kind} "${name}", as ${holder.package ?? `a built-in ${kind}`} does`;
    return failure(problem, `rename its ${kind}${orRemove}`, name);
  } catch (error) {
    const [cause] = String(troubleOf(error).message).split("\n");
    const reinstall = source.origin === "link" ? `install its dependencies and build it in ${path}` : "reinstall it";
    const isIncomplete = /MODULE_NOT_FOUND$/.test(String(troubleOf(error).code));
    return failure(`failed to load: ${cause}`, `${isIncomplete ? reinstall : "mend or upgrade it"}${orRemove}`);
  }
}
