import type { Ending, Limit, Observation, Session, Tokens, Usage } from "@flywheel-factory/adapters";
import type { AgentRun, Outcome } from "./agent-run.js";
import { tail } from "./bounded-text.js";
import { PlanReader } from "./plan-reader.js";
import { priced } from "./price.js";
import type { RunAgentOptions } from "./run-options.js";
import { ToolCalls } from "./tool-calls.js";

const MAX_REPORT_LENGTH = 65_536;
/** A plan that comes later than this is an account of what was done. */
const STEPS_FOR_A_PLAN = 20;

const amount = (value: unknown) => (typeof value === "number" && value >= 0 && value < 2 ** 53 ? value : undefined);

/** A plugin may leave a count out, or give one that is no count. */
function whole({ tokens, cost }: Extract<Observation, { kind: "usage" }>): Usage {
  const count = (name: keyof Tokens) => Math.round(amount(tokens?.[name]) ?? 0);
  const [input, output, reasoning] = [count("input"), count("output"), count("reasoning")];
  const counts = { input, output, reasoning, cache_read: count("cache_read"), cache_write: count("cache_write") };
  return { tokens: tokens ? counts : undefined, cost: amount(cost) };
}

/** Folds a run's observations into a summary of bounded size. */
export class Tally {
  session: Session | undefined;
  ending: Ending | undefined;
  steps = 0;
  usage: Usage = {};
  readonly tools: ToolCalls;
  #report = "";
  #limit: Limit | undefined;
  readonly #plan = new PlanReader();

  constructor(private readonly options: Pick<RunAgentOptions, "dir" | "price">) {
    this.tools = new ToolCalls(options.dir);
  }

  add(seen: Observation): void {
    switch (seen.kind) {
      case "session":
        this.session = { session: seen.session, state: seen.state };
        break;
      case "step":
        this.steps += 1;
        break;
      case "text":
        if (this.steps <= STEPS_FOR_A_PLAN) this.#plan.read(seen.text, seen.continues ?? false);
        // One character over the limit shows later that the start was cut.
        this.#report = (seen.continues ? this.#report + seen.text : seen.text).slice(-MAX_REPORT_LENGTH - 1);
        break;
      case "usage":
        this.usage = priced(whole(seen), this.options.price);
        break;
      case "limit":
        // Of the windows that still have room, the fullest matters.
        if (seen.used !== undefined && seen.used < (this.#limit?.used ?? 0)) break;
        this.#limit = { resetAt: seen.resetAt, account: seen.account, used: seen.used };
        break;
      case "end":
        this.ending = { reason: seen.reason, cause: seen.cause, note: seen.note };
        break;
      default:
        this.tools.add(seen);
    }
  }

  finish(outcome: Outcome, rc: number | undefined): AgentRun {
    return {
      ...outcome,
      rc,
      limit: this.#limit,
      ...this.session,
      steps: this.steps,
      ...this.usage,
      report: tail(this.#report, MAX_REPORT_LENGTH).trim(),
      plan: this.#plan.finish(),
      ...this.tools.finish(),
    };
  }
}
