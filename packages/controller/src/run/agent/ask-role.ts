import type { Json } from "@flywheel-factory/adapters";
import { type AgentRun, ask, type Question } from "@flywheel-factory/agents";
import { type Unit, wasCutShort } from "@flywheel-factory/ledger";
import { FactoryError } from "../../basics/error.js";
import { type StaffRole, seatOf } from "../../config/roles.js";
import type { Seat } from "../../config/workers.js";
import { runCeiling } from "../../schedule/limits/ceiling.js";
import { type Outlook, orFallback } from "../../schedule/routing/assign.js";
import { withSpareCell } from "../cells/spare-cell.js";
import type { Context } from "../context.js";
import { withBlame } from "./blame.js";
import { keepText } from "./finish.js";
import { withOwnInstructions } from "./own-instructions.js";
import { renderPrompt } from "./render-prompt.js";
import { type Oversight, outlookOf, withAgent } from "./with-agent.js";

interface Inquiry<Answer> extends Omit<Question<Answer>, "again">, Oversight {
  readonly role: StaffRole;
  /** The unit that it is about, which pays for it. */
  readonly unit?: Unit;
  /** Who answers, where several fill the role side by side. */
  readonly seat?: Seat & { readonly name: string };
  /** What the role gets to read. */
  readonly commit: string;
}

const isHalt = ({ reason }: AgentRun) => reason === "interrupted" || reason === "suspended";

/** Who would fill a role now, or why nobody can. */
export function roleAssignment(outlook: Outlook, role: StaffRole, { worker, model } = seatOf(outlook.config, role)) {
  // A role with a model of its own waits for it, since what stands in for a worker may be no stand-in for that.
  return orFallback(outlook, { worker: model === worker.model ? worker : { ...worker, fallbacks: [] }, model });
}

/** Puts a question to a fresh, read-only agent, and records what that cost. Throws if the agent was not to be had. */
export async function askRole<Answer>(context: Context, inquiry: Inquiry<Answer>) {
  const { role, unit, commit, signal, onActivity } = inquiry;
  const { layout, config, ledger } = context;
  const seat = inquiry.seat ?? seatOf(config, role);
  const { worker } = seat;
  const title = inquiry.seat ? `${role}-${inquiry.seat.name}` : role;
  const task = unit?.id ?? "";
  // No unit's id has a plus in it.
  const name = `${title}+${unit?.id ?? process.pid}`;

  let answeredBy: { adapter: string; model?: string } = worker;
  const runOnce = (prompt: string, schema: Json | undefined) =>
    withAgent(
      context,
      { role, unit, name, assignment: roleAssignment(outlookOf(context), role, seat) },
      async (agent) => {
        const { seq } = ledger.floor().position;
        const file = (ending: string) => layout.run(unit?.id ?? "factory", `${title}-${seq}`, ending);
        const { path } = keepText(context, file("prompt.md"), prompt);
        const env = { ...agent.confinement.env, FLYWHEEL_ATTEMPT: unit?.attempt?.id };
        const request = { prompt, schema, env, streamPath: file("jsonl"), errorPath: file("err"), signal, onActivity };
        const told = await withSpareCell(context, name, commit, (dir, lease) =>
          agent.run({ ...request, dir, holds: [lease] }),
        );
        const run = withBlame(told);
        const { session, reason, steps, tokens, cost } = run;
        answeredBy = { adapter: agent.adapter.name, model: agent.model };
        const who = { role, ...answeredBy, session };
        await agent.record(run, [{ task, kind: "asked", ...who, reason, path, steps, tokens, cost }]);
        return run;
      },
    );

  // After these the next try goes to a fallback, or is refused with the reason.
  async function runToAnEnd(prompt: string, schema: Json | undefined): Promise<AgentRun> {
    for (let runs = 1; ; runs++) {
      const run = await runOnce(prompt, schema);
      signal?.throwIfAborted();
      if (!wasCutShort(run)) return run;
      const mayGoOn =
        run.reason === "rate-limited" || run.cause === "provider" || run.cause === "budget" || isHalt(run);
      // An open unit meets its own ceiling first. This one is for a question that is about none.
      if (mayGoOn && runs <= runCeiling(config) + 1) continue;
      const problem = `the ${role} gave no answer: it ended ${[run.reason, run.note].filter(Boolean).join(": ")}`;
      const error = new FactoryError("agent", problem, "mend that, and run the same command again");
      throw Object.assign(error, run.cause === "auth" && { refusedWorker: worker.name });
    }
  }

  const prompt = await withOwnInstructions(context, inquiry.prompt);
  const asked = await ask(
    { ...inquiry, prompt, again: (problem) => renderPrompt(context, "again", { problem }) },
    runToAnEnd,
  );
  return { ...asked, ...answeredBy, session: asked.runs.at(-1)?.session ?? role };
}
