import { existsSync } from "node:fs";
import { type Adapter, builtInAdapters } from "@flywheel-factory/adapters";
import {
  type Environment,
  probeSandbox,
  type Repository,
  requireGitVersion,
  resolveCommit,
} from "@flywheel-factory/workcell";
import { stateHome } from "../../basics/layout.js";
import { loadConfig } from "../../config/load.js";
import type { Config } from "../../config/schema.js";
import { settingsAt } from "../../config/settings.js";
import { locateRecord, type RecordContext, type RecordOptions, requireRecord } from "../../record/context.js";
import { isInside } from "../../record/inside.js";
import { isMadeOnDemand } from "../../run/confinement/make-paths.js";
import { configuredPaths, requireSandbox, sandboxMode } from "../../run/confinement/sandbox.js";
import { openContext } from "../../run/open-context.js";
import { hire, requireAgent } from "../../run/staff.js";
import type { FailedPlugin } from "../plugins/stand-ins.js";
import { type Check, check, type Finding } from "./check.js";
import { lookAtDisk } from "./disk.js";
import { tryLive } from "./live.js";
import { tryInCell } from "./trial.js";

/** Which factory to examine. */
export interface DoctorOptions extends RecordOptions {
  readonly adapters?: readonly Adapter[];
  /** Each is a warning. A worker that needs one fails its own check. */
  readonly failedPlugins?: readonly FailedPlugin[];
  /** Also sends each worker one small real request, which costs money. */
  readonly live?: boolean;
  readonly signal?: AbortSignal;
  /** Is given the quick checks at once, since the trial in a cell takes as long as the project's tests. */
  onChecks?(checks: readonly Check[]): void;
}

/** What `doctor` found. It is `ok` if nothing failed. */
export interface Diagnosis {
  readonly ok: boolean;
  readonly checks: readonly Check[];
}

type Configured = RecordContext & { readonly config: Config; readonly adapters: readonly Adapter[] };

const skipped = (name: Check["name"], detail: string): Check => ({ name, status: "skip", detail });

async function lookAtGit(repo: Repository): Promise<Finding> {
  await requireGitVersion(repo);
  if (await resolveCommit(repo, "HEAD")) return { status: "ok", detail: await repo.git(["version"]) };
  const fix = 'git commit --allow-empty -m "Start"';
  return { status: "warn", detail: "the repository has no commit for a cell to start from", fix };
}

async function lookAtAgent(factory: Configured, name: string): Promise<Finding> {
  const hired = hire(factory, name);
  await requireAgent(factory, hired);
  return { status: "ok", detail: `worker ${name}: ${[hired.adapter.name, hired.model].filter(Boolean).join(" ")}` };
}

function lookAtSandbox(env: Environment, factory?: Configured): Finding {
  const unconfined = "so agents and gates can read and write all that you can";
  if (factory && sandboxMode(factory) === "off") {
    return { status: "warn", detail: `it is off, ${unconfined}`, fix: "flywheel config set sandbox.mode required" };
  }
  if (factory) requireSandbox(factory);
  const probe = probeSandbox(env);
  if (!probe.ok) return { status: "warn", detail: `${probe.problem}, ${unconfined}`, fix: probe.fix };
  const missing = factory && configuredPaths(factory).find((path) => !existsSync(path) && !isMadeOnDemand(path));
  if (missing) {
    return {
      status: "warn",
      detail: `${missing}, in sandbox.writable, is missing`,
      fix: "create it, or name its folder",
    };
  }
  return { status: "ok", detail: probe.name === "Seatbelt" ? "Seatbelt, which is untested" : probe.name };
}

function lookAtConfig({ layout }: RecordContext, adapters: readonly Adapter[]): Finding {
  const unused = settingsAt(layout.config, adapters).validate();
  if (unused.length > 0) return { status: "warn", detail: unused.join("; "), fix: "remove what is not used" };
  return { status: "ok", detail: layout.recorded(layout.config) };
}

async function lookAtLedger(options: RecordOptions): Promise<Finding> {
  const { ledger } = await requireRecord(options);
  const failed = (await ledger.verify()).items.find(({ pass, inconclusive }) => !pass && !inconclusive);
  if (!failed) return { status: "ok", detail: `${ledger.floor().position.seq} recorded, and verified` };
  const fix = failed.rule === "T10" ? "flywheel ledger restore" : "flywheel verify lists what is wrong";
  return { status: "fail", detail: `${failed.rule}: ${failed.reason}`, fix };
}

async function checkMachine(record: RecordContext, factory: Configured | undefined): Promise<Check[]> {
  const unseen = "it cannot be judged from inside an attempt or a gate";
  if (isInside(record)) return [skipped("sandbox", unseen), skipped("disk", unseen)];
  return Promise.all([
    check("sandbox", () => lookAtSandbox(record.env, factory)),
    check("disk", () => lookAtDisk("the ledger", record.layout.home)),
    check("disk", () => lookAtDisk("cells", stateHome(record.env), "set XDG_STATE_HOME")),
  ]);
}

async function checksOf(options: DoctorOptions): Promise<Check[]> {
  const { adapters = builtInAdapters, env = process.env } = options;
  const located = locateRecord(options);
  const git = await check("git", async () => lookAtGit((await located).repo));
  const record = await located.catch(() => undefined);
  if (!record) {
    const rest = (["config", "agent", "disk", "ledger"] as const).map((name) => skipped(name, "it needs a repository"));
    return [git, await check("sandbox", () => lookAtSandbox(env)), ...rest];
  }

  const config = await check("config", () => lookAtConfig(record, adapters));
  const factory =
    config.status === "fail" ? undefined : { ...record, adapters, config: loadConfig(record.layout.config, adapters) };
  const agents = factory?.config.workers.map(({ name }) => check("agent", () => lookAtAgent(factory, name)));
  return [
    git,
    config,
    ...(agents ? await Promise.all(agents) : [skipped("agent", "it needs a valid config")]),
    ...(await checkMachine(record, factory)),
    await check("ledger", () => lookAtLedger(options)),
  ];
}

/** The checks that run something in a cell. They wait for all the quick ones but the agents'. */
async function* trials(options: DoctorOptions, checks: readonly Check[]): AsyncGenerator<Check[]> {
  const { live, signal } = options;
  const broken = checks.find(({ name, status }) => name !== "agent" && (status === "fail" || status === "skip"));
  if (broken) {
    const names = live ? (["set-up", "live"] as const) : (["set-up"] as const);
    return yield names.map((name) => skipped(name, `it needs the ${broken.name} check to pass`));
  }
  const context = openContext(options);
  try {
    yield await tryInCell(await context, signal);
  } catch (error) {
    signal?.throwIfAborted();
    yield [await check("set-up", () => Promise.reject(error))];
  }
  // If it cannot be opened, the set-up's check has said why.
  const opened = await context.catch(() => undefined);
  if (!live || !opened) return;
  for (const worker of opened.config.workers) {
    const found = await check("live", () => tryLive(opened, worker, signal));
    signal?.throwIfAborted();
    yield [found];
  }
}

/** Checks all that a factory depends on, however much of it is broken. It records nothing in the ledger, and runs no agent unless `live` is set. */
export async function doctor(options: DoctorOptions): Promise<Diagnosis> {
  const checks = await checksOf(options);
  for (const { problem, fix } of options.failedPlugins ?? []) {
    checks.push({ name: "plugin", status: "warn", detail: problem, fix });
  }
  options.onChecks?.(checks);
  for await (const trial of trials(options, checks)) {
    options.onChecks?.(trial);
    checks.push(...trial);
  }
  return { ok: checks.every(({ status }) => status !== "fail"), checks };
}
