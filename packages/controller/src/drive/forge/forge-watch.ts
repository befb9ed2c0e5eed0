import { troubleOf } from "../../basics/error.js";
import { durationMs } from "../../config/schema.js";
import type { Context } from "../../run/context.js";
import { isLeased } from "../../run/lease.js";
import { type Connection, connect } from "../../stations/ship/delivery.js";
import { lookAgain } from "../../stations/ship/review/look-again.js";
import type { DriveOptions } from "../options.js";
import { openIssues } from "./issues.js";
import type { Polling } from "./polling.js";

/** How long a token, and what is known of people's rights, are used before they are asked for again. */
const CONNECTION_MS = 10 * 60_000;

type Terms = Pick<DriveOptions, "ship" | "issues" | "signal" | "onNotice"> & Polling["told"];
type Occasion = Pick<Polling, "onto" | "held" | "signal"> & { onEnd(): void };

/** Polls the forge beside the line: for the pull requests that wait and, given a label, for issues. */
export function watchForge(context: Context, terms: Terms) {
  const seqNow = () => context.ledger.floor().position.seq;
  let open: { readonly connection: Connection; readonly until: number } | undefined;
  let polling: Promise<void> | undefined;
  let [dueAt, polledAt] = [0, -1];
  let [told, troubles] = [new Set<string>(), new Set<string>()];

  /** Trouble is told once for as long as it lasts, and the next poll tries again. */
  function onTrouble(error: unknown): void {
    const { message, fix } = troubleOf(error);
    if (Object(error).status === 401) open = undefined;
    if (!told.has(message) && !terms.signal?.aborted) terms.onNotice?.([[message, fix].filter(Boolean).join("; ")]);
    troubles.add(message);
  }
  const issues = terms.issues === undefined ? undefined : openIssues(context, terms.issues, onTrouble);

  async function poll(occasion: Occasion): Promise<void> {
    const waiting = [...context.ledger.floor().open.values()].filter(({ pullWait }) => pullWait);
    if (!issues && waiting.length === 0) return;
    if (!open || Date.now() >= open.until) {
      const connection = await connect(context, { ...terms.ship, signal: terms.signal });
      open = { connection, until: Date.now() + CONNECTION_MS };
      issues?.forget();
    }
    const { connection } = open;
    for (const { id } of waiting) if (!isLeased(context, id)) await lookAgain(connection, id).catch(onTrouble);
    await issues?.poll({ ...connection, ...occasion, told: terms });
  }

  function start(occasion: Occasion): void {
    [polledAt, told, troubles] = [seqNow(), troubles, new Set()];
    polling = poll(occasion)
      .catch(onTrouble)
      .finally(() => {
        polling = undefined;
        dueAt = performance.now() + durationMs(context.config.ship.poll);
        occasion.onEnd();
      });
  }

  return {
    /** The poll that is under way. */
    polling: () => polling,
    /** Starts a poll, if it is time for one. */
    keepUp(occasion: Occasion): void {
      if (!polling && !occasion.signal.aborted && performance.now() >= dueAt) start(occasion);
    },
    /** Starts one, and says so, if the ledger has news that the forge has not been told. */
    catchUp(occasion: Occasion): boolean {
      if (!polling && !occasion.signal.aborted && polledAt !== seqNow()) start(occasion);
      return polling !== undefined;
    },
  };
}

export type ForgeWatch = ReturnType<typeof watchForge>;
