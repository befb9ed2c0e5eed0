import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { type Adapter, builtInAdapters, type ProbeContext } from "@flywheel-factory/adapters";
import type { Stack } from "@flywheel-factory/ecosystems";
import { createLedger } from "@flywheel-factory/ledger";
import { type Environment, requireGitVersion } from "@flywheel-factory/workcell";
import { troubleOf } from "../../basics/error.js";
import { writeBlock } from "../../basics/marked-block.js";
import type { Warning } from "../../basics/warning.js";
import { checkConfig } from "../../config/check.js";
import { configError, loadConfig } from "../../config/load.js";
import { seatOf } from "../../config/roles.js";
import type { Config, Worker } from "../../config/schema.js";
import { AGENTS, usualReviewer } from "../../config/usual-reviewer.js";
import { requireWorker } from "../../config/workers.js";
import { locateForWriting, type RecordContext } from "../../record/context.js";
import { LEDGER_REF, readTip } from "../../record/git-anchor.js";
import { writeIgnore } from "../../record/ignore.js";
import { refuseForeign } from "../../record/open-ledger.js";
import { hasRemote, pullFrom } from "../../record/remote.js";
import { restoreFromRef } from "../../record/restore.js";
import { auditPolicy } from "../../schedule/audit-policy.js";
import { addWorker } from "./add-worker.js";
import { excludeLeavings } from "./exclude-leavings.js";
import { localWorker } from "./local-worker.js";
import { sampleBrief } from "./sample-brief.js";
import { survey } from "./survey.js";

/** How to set a factory up. */
export interface InitOptions {
  readonly dir: string;
  /** By default the first of claude, opencode, codex and pi that could start, or else claude. */
  readonly adapter?: string;
  readonly model?: string;
  /** Set up a worker named `local` on an OpenAI-compatible server. Without `model`, that must have just one. */
  readonly local?: boolean;
  /** The server's address. By default Ollama's on this machine. */
  readonly localUrl?: string;
  /** Write a new config, keeping the old one as `config.json.bak`. The ledger is never replaced. */
  readonly force?: boolean;
  /** Keep the config, the briefs and `flywheel.md` out of git too. */
  readonly ignore?: boolean;
  readonly adapters?: readonly Adapter[];
  readonly env?: Environment;
}

/** What `initFactory` found and made. */
export interface InitResult {
  readonly root: string;
  readonly pieces: readonly {
    readonly path: string;
    readonly added: boolean;
    /** Where the ledger was restored from, if it was. */
    readonly from?: string;
  }[];
  /** What the project is made with. It is looked for only when a config is written. */
  readonly found: readonly {
    readonly language: string;
    readonly packageManager: string;
    /** Counted from the root, which is ".". */
    readonly folder: string;
  }[];
  /** A brief to try, if there is one. It is not among the briefs, so nothing runs it. */
  readonly sample?: string;
  /** What a person should still see to. */
  readonly warnings: readonly Warning[];
  /** What the config in force says. */
  readonly summary: {
    readonly workers: readonly Pick<Worker, "name" | "adapter" | "model" | "max_parallel">[];
    /** Who reads each unit that passes its gates, if one is staffed. */
    readonly reviewer?: Pick<Worker, "adapter" | "model">;
    /** `worktree.setup`, `gates.prepare` and `integration.gates`. */
    readonly commands: { readonly setup?: string; readonly build?: string; readonly tests: readonly string[] };
    /** `gates.lint`. */
    readonly lint: readonly string[];
    readonly limits: Config["limits"];
    readonly audit: string;
  };
}

/** A new ledger is the last resort: the repository's own ref comes first, and then origin's. */
async function startLedger(context: RecordContext, warnings: Warning[]): Promise<string | undefined> {
  const { repo, layout, ledger } = context;
  if (await readTip(repo, LEDGER_REF)) return (await restoreFromRef(context)) && LEDGER_REF;
  try {
    if ((await hasRemote(repo, "origin")) && (await pullFrom(context, "origin"))) return "origin";
  } catch (error) {
    const { code, message } = troubleOf(error);
    if (code !== "git") throw error;
    const fix = "if it has one, run flywheel ledger pull before anything else";
    warnings.push({ problem: `origin could not be asked for a ledger (${message})`, fix });
  }
  await createLedger(layout.ledger);
  await ledger.mirror();
  return undefined;
}

async function installedAgent(adapters: readonly Adapter[], context: ProbeContext): Promise<string> {
  for (const name of AGENTS) {
    if ((await adapters.find((each) => each.name === name)?.probe(context))?.ok) return name;
  }
  return AGENTS[0];
}

function usualStaff(worker: { adapter: string; model?: string }) {
  const reviewer = usualReviewer(worker);
  return { workers: [{ name: "default", ...worker, max_parallel: 4 }], ...(reviewer && { staffing: { reviewer } }) };
}

/** The config that `init` writes. It has only the keys that differ from their defaults. */
function firstConfig(staff: object, stacks: readonly Stack[], lint: readonly string[]) {
  const commands = (step: "setup" | "build" | "test") => stacks.flatMap((stack) => stack[step] ?? []);
  const [setup, prepare, tests] = [commands("setup").join(" && "), commands("build").join(" && "), commands("test")];
  const gates = { ...(prepare && { prepare }), ...(lint.length > 0 && { lint }) };
  return {
    version: 1,
    ...staff,
    ...(setup && { worktree: { setup } }),
    ...(Object.keys(gates).length > 0 && { gates }),
    ...(tests.length > 0 && { integration: { gates: tests } }),
  };
}

function summaryOf(config: Config): InitResult["summary"] {
  const { workers, worktree, gates, integration, staffing, limits } = config;
  const seat = staffing.reviewer && seatOf(config, "reviewer");
  return {
    workers: workers.map(({ name, adapter, model, max_parallel }) => ({ name, adapter, model, max_parallel })),
    reviewer: seat && { adapter: seat.worker.adapter, model: seat.model },
    commands: { setup: worktree.setup, build: gates.prepare, tests: integration.gates },
    lint: gates.lint,
    limits,
    audit: auditPolicy(config),
  };
}

/** Adds whatever a factory in this repository lacks, and replaces nothing that is there but the keys of a local worker. */
export async function initFactory(options: InitOptions): Promise<InitResult> {
  const { model, adapters = builtInAdapters, env = process.env } = options;
  const context = await locateForWriting(options);
  const { repo, layout } = context;
  await requireGitVersion(repo);
  refuseForeign(context.ledger);

  const adapter = options.adapter ?? (await installedAgent(adapters, { model, options: {}, root: repo.root, env }));
  const isNew = options.force || !existsSync(layout.config);
  const { stacks, lint, warnings } = isNew ? await survey(repo, env) : { stacks: [], lint: [], warnings: [] };
  const local = options.local ? await localWorker(model, options.localUrl) : undefined;
  warnings.push(...(local?.warnings ?? []));
  // A small model that cannot keep to a reviewer's form would park every unit.
  const staff = local ? { workers: [local.worker], prices: local.prices } : usualStaff({ adapter, model });
  const config = firstConfig(staff, stacks, lint);
  const { problems } = checkConfig(config, adapters);
  if (problems.length > 0) throw configError("cannot write the config", problems);
  if (options.force && existsSync(layout.config)) renameSync(layout.config, `${layout.config}.bak`);

  const makers: Record<string, (path: string) => unknown> = {
    [layout.status]: (path) => writeBlock(path, ["`flywheel state` writes the factory's status here."]),
    [layout.briefs]: (path) => mkdirSync(path, { recursive: true }),
    [layout.ignore]: (path) => writeIgnore(path, options.ignore),
    [layout.config]: (path) => writeFileSync(path, `${JSON.stringify(config, null, 2)}\n`),
    ...(isNew && { [layout.sample]: (path: string) => writeFileSync(path, sampleBrief(repo.root)) }),
  };
  const pieces: InitResult["pieces"][number][] = Object.entries(makers).map(([path, make]) => {
    const added = !existsSync(path);
    if (added) make(path);
    return { path: layout.recorded(path), added };
  });
  const leavings = stacks.flatMap(({ leaves }) => leaves).concat(options.ignore ? "/flywheel.md" : []);
  const exclude = await excludeLeavings(repo, leavings);
  if (exclude) pieces.push({ path: layout.recorded(exclude), added: true });
  const added = !statSync(layout.ledger, { throwIfNoEntry: false })?.size;
  const from = added ? await startLedger(context, warnings) : undefined;
  pieces.push({ path: layout.recorded(layout.ledger), added, from });

  if (local && !isNew) addWorker(layout.config, adapters, local);
  const inForce = loadConfig(layout.config, adapters);
  const worker = requireWorker(inForce, local?.worker.name);
  const isAsAsked = worker.adapter === (options.adapter ?? worker.adapter) && worker.model === (model ?? worker.model);
  if (worker !== inForce.workers[0]) {
    const fix = "give it a line, use flywheel run --worker local, or start over with flywheel init --local --force";
    warnings.push({ problem: "worker local was added after the others, so no unit goes to it yet", fix });
  } else if (!local && !isAsAsked) {
    warnings.push({ problem: "the config that was there has been kept", fix: "flywheel config set, or init --force" });
  }
  const probe = await adapters
    .find(({ name }) => name === worker.adapter)
    ?.probe({ model: worker.model, options: worker, root: repo.root, env });
  if (probe && !probe.ok) warnings.push({ problem: probe.problem, fix: probe.fix });
  return {
    root: repo.root,
    pieces,
    found: stacks.map(({ language, packageManager, folder }) => ({ language, packageManager, folder })),
    sample: existsSync(layout.sample) ? layout.recorded(layout.sample) : undefined,
    warnings,
    summary: summaryOf(inForce),
  };
}
