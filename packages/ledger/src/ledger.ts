import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { basename } from "node:path";
import { openCache } from "./cache/cache.js";
import type { Anchor } from "./chain/anchor.js";
import { type Chain, openChain } from "./chain/chain.js";
import type { Link, Position } from "./chain/link.js";
import { broken } from "./chain/read.js";
import { LedgerError } from "./error.js";
import type { CustomDraft, Draft, Entry, Payload } from "./events/types.js";
import type { Floor } from "./floor/floor.js";
import { Fold } from "./floor/fold.js";
import { checkFormat, FORMAT, withRemedy } from "./format.js";
import type { Remedy } from "./remedy.js";
import type { Rule } from "./rules/rule.js";
import type { Verification, VerifyOptions } from "./verify/verify.js";

/** Loaded on first use, so that a program that only reads never pays for the schemas. */
let door: typeof import("./door.js") | undefined;

const SHORT_WAY_BYTES = 64 * 1024;

/** How to open a ledger. */
export interface LedgerOptions {
  /** A copy kept elsewhere. Nothing is appended to a ledger that contradicts it. */
  readonly anchor?: Anchor;
  /** A folder for the floor's cache, without which opening a ledger reads all of it. */
  readonly cache?: string;
  /** Rules beyond the founding ones. Each event that one judges names it in `policy`, and `verify` goes by that. */
  readonly rules?: readonly Rule[];
  /** Words the `fix` of each error that has a `remedy`, such as with the commands of your own program. */
  readonly fixFor?: (remedy: Remedy) => string;
  readonly now?: () => Date;
}

/** The factory's record. */
export interface Ledger
  extends Pick<Chain<Payload>, "path" | "stream" | "tail" | "follow" | "holds" | "copy" | "mirror" | "adopt"> {
  /** Catches up with the file and returns the floor. The floor is live: a later call moves it on. */
  floor(): Floor;
  /**
   * The one door for writes: under the lock it catches up, checks each event against its schema and the rules, and
   * writes them all or none. Pass a function to choose the events from the floor under that same lock.
   */
  append<D extends Draft | CustomDraft = Draft>(
    events: readonly D[] | ((floor: Floor) => readonly D[]),
  ): Promise<(D & Link)[]>;
  /** Checks the chain and replays the rules, from the ledger alone. */
  verify(options?: VerifyOptions): Promise<Verification>;
}

/** Starts a ledger at `path`, unless one is there already, and opens it. */
export async function createLedger(path: string, options: LedgerOptions = {}): Promise<Ledger> {
  await openChain<Draft>(path, { ...options, create: true }).append(({ seq }) =>
    seq === 0 ? [{ task: "", kind: "opened", format: FORMAT, id: randomUUID() }] : [],
  );
  return openLedger(path, options);
}

/** Folds what follows the floor's position into it, as far as record `until`. */
function catchUp(chain: Chain<Payload>, fold: Fold, until = Number.POSITIVE_INFINITY): Fold {
  for (const { records, end } of chain.batches(fold.position)) {
    if (fold.position.seq === 0) checkFormat(chain.path, records[0]);
    for (const entry of records) {
      try {
        fold.apply(entry);
      } catch {
        throw broken(chain.path, entry.seq, `is not a valid ${entry.kind} event`);
      }
    }
    fold.position = end;
    if (end.seq >= until) break;
  }
  return fold;
}

/** Opens the ledger at `path`. A missing file is an error, never a new ledger. */
export function openLedger(path: string, options: LedgerOptions = {}): Ledger {
  const { anchor, rules = [], fixFor, now = () => new Date() } = options;
  const chain = openChain<Payload>(path, {
    anchor,
    now,
    recordTorn: (torn) => ({ task: "", kind: "torn", ...torn, path: basename(torn.path) }),
  });
  const replay = ({ seq }: Position) => catchUp(chain, new Fold(), seq).closed;
  const cache = options.cache === undefined ? undefined : openCache(options.cache, { holds: chain.holds, replay });
  let fold: Fold | undefined;

  const rethrow = (error: unknown): never => {
    // The floor may be half moved, or ahead of a write that was taken back.
    if (!(error instanceof LedgerError) || error.code.startsWith("ledger-")) fold = undefined;
    if (!(error instanceof LedgerError)) throw error;
    const told = withRemedy(path, error);
    throw fixFor && told.remedy ? Object.assign(told, { fix: fixFor(told.remedy) }) : told;
  };

  function floor(): Floor {
    try {
      fold = catchUp(chain, fold ?? cache?.load() ?? new Fold());
      if (fold.position.seq === 0) throw new LedgerError("ledger-missing", `${path} is empty`, "");
    } catch (error) {
      return rethrow(error);
    }
    cache?.keep(fold);
    return fold;
  }

  return {
    ...chain,
    floor,
    *stream(from) {
      floor();
      yield* chain.stream(from);
    },
    tail: (count) => floor() && chain.tail(count),
    copy: () => chain.copy().catch(rethrow),
    mirror: () => chain.mirror().catch(rethrow),
    adopt(copy, mayReplace) {
      fold = undefined;
      return chain.adopt(copy, mayReplace);
    },
    async append<D extends Draft | CustomDraft>(events: readonly D[] | ((floor: Floor) => readonly D[])) {
      door ??= await import("./door.js");
      const { admit } = door;
      // A long way is caught up before the lock is taken.
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (!fold || size - fold.position.offset > SHORT_WAY_BYTES) floor();
      const written = await chain
        .append((head) => {
          const current = head.hash === fold?.position.hash ? fold : floor();
          return admit(current, typeof events === "function" ? events(current) : events, rules, now().toISOString());
        })
        .catch((error) => (error instanceof LedgerError ? rethrow(error) : Promise.reject(error)));
      return written as Entry[] as (D & Link)[];
    },
    async verify(verifyOptions = {}) {
      const { verify } = await import("./verify/verify.js");
      return verify(chain, rules, verifyOptions).catch(rethrow);
    },
  };
}
