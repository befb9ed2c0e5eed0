import { hash } from "node:crypto";
import { basename, join } from "node:path";
import { type Adapter, builtInAdapters } from "@flywheel-factory/adapters";
import { builtInForges, type Forge } from "@flywheel-factory/forge";
import type { Draft } from "@flywheel-factory/ledger";
import { type Cells, cellEnvironment, type Environment, openCells } from "@flywheel-factory/workcell";
import { findCellsHome } from "@flywheel-factory/workcell/internal";
import { stateHome } from "../basics/layout.js";
import { loadConfig } from "../config/load.js";
import type { Config } from "../config/schema.js";
import { type RecordOptions, requireRecord } from "../record/context.js";
import { isInside } from "../record/inside.js";
import type { Decide } from "../schedule/actions.js";
import { auditsFirstArticles } from "../schedule/audit-policy.js";
import { decide } from "../schedule/decide.js";
import { whileRoom } from "./cells/disk.js";
import type { Context } from "./context.js";
import { type Executor, executorOf, type OpenRemote, type Site } from "./executor.js";
import { withHiddenGates } from "./hidden/measure-hidden.js";
import { keepLogsPrivate } from "./private-logs.js";

/** Where the factory is, and any parts of it to replace. */
export interface FactoryOptions extends RecordOptions {
  /** The agents that the config may name. By default the built-in ones. */
  readonly adapters?: readonly Adapter[];
  /** The servers that it can ship to. By default the built-in ones. */
  readonly forges?: readonly Forge[];
  /** The scheduler. */
  readonly decide?: Decide;
  /** What runs an attempt or a measurement. */
  readonly executor?: Partial<Executor>;
  /** Makes the executor for a config that has a `remote.url`. */
  readonly remote?: OpenRemote;
}

/** Cells live outside the repository, or Node and others would resolve upward into it and test the wrong code. */
function cellsHome(env: Environment, root: string, ledgerId: string): string {
  const name = `${basename(root).replace(/[^\w.-]+/g, "-")}-${hash("sha256", `${root}\0${ledgerId}`).slice(0, 12)}`;
  return join(stateHome(env), name);
}

/** Has each landing say whether T7 is in force, whichever station records it, so that `verify` needs no config. */
const withAuditPolicy = (context: Context, events: readonly Draft[]): Draft[] =>
  events.map((event) =>
    (event.kind === "landing" || event.kind === "landed") && auditsFirstArticles(context.config)
      ? { ...event, first_article: true }
      : event,
  );

/** What the stations work with, in the repository that `dir` is in. */
export async function openContext(options: FactoryOptions): Promise<Context> {
  const { adapters = builtInAdapters, env = process.env } = options;
  const record = await requireRecord(options);
  const { repo, layout, ledger } = record;

  let config: Config | undefined;
  let home: string | undefined;
  let cells: Cells | undefined;
  const resumable = () => [...ledger.floor().open.values()].flatMap(({ id, attempt }) => (attempt ? id : []));
  const site = (): Site => ({ repo, config: context.config, env: context.env, resumable });
  const executor = { ...executorOf(site, options.remote), ...options.executor };
  const context: Context = {
    ...record,
    record: (events) =>
      record.record((floor) => withAuditPolicy(context, typeof events === "function" ? events(floor) : events)),
    adapters,
    forges: options.forges ?? builtInForges,
    env: cellEnvironment(env),
    decide: options.decide ?? decide,
    executor: {
      ...executor,
      measure(asked) {
        keepLogsPrivate(layout);
        return whileRoom(context, asked.signal, (signal) =>
          withHiddenGates(context, { ...asked, signal }, executor.measure),
        );
      },
    },
    // Read on first use, so that a broken config stops only the commands that need it.
    get config() {
      config ??= loadConfig(layout.config, adapters);
      return config;
    },
    get cellsHome() {
      const nameFor = (root: string) => cellsHome(env, root, ledger.floor().id);
      // A gate knows the repository by a second name, and that is no move.
      home ??= isInside(record) ? nameFor(repo.root) : findCellsHome(repo, nameFor);
      return home;
    },
    get cells() {
      cells ??= openCells(repo, context.cellsHome);
      return cells;
    },
  };
  return context;
}
