import type { Adapter } from "@flywheel-factory/adapters";
import type { Unit } from "@flywheel-factory/ledger";
import type { Seat } from "../../config/workers.js";
import { agentOf } from "../limits/pauses.js";
import type { Route } from "./route.js";

/** A session that has failed this often is full of its own wrong turns, and each further reply pays to read them. */
const FAILURES_A_SESSION = 2;

/** The session in which a unit's next attempt goes on, unless it needs a fresh one. */
export function sessionToResume(
  { attempt: last, failed = [], ladderStep }: Unit,
  { worker, adapter, model }: Seat & { readonly adapter: Adapter },
  route: Route | undefined,
) {
  if (!last?.session || !adapter.capabilities.resume) return undefined;
  const isSameAgent =
    adapter.name === last.adapter && agentOf(worker) === agentOf({ name: last.worker, adapter: last.adapter });
  // A fallback only stands in. A model that is meant to do better should not start from another's reasoning.
  const isSameModel = (route?.model ?? model) === ladderStep?.model;
  const failures = failed.filter(({ session }) => session === last.session?.id).length;
  return isSameAgent && isSameModel && failures < FAILURES_A_SESSION ? last.session : undefined;
}
