import type { Draft, Unit } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import type { Signature } from "../record/signature.js";
import { type Context, requireUnit } from "../run/context.js";

const LONGEST = 100_000;

/** A unit that has been told something, and where it stands now. */
export interface Told {
  readonly task: string;
  readonly status: Unit["status"];
}

type Sender = Pick<Signature, "session">;

async function tell(
  context: Context,
  task: string,
  text: string,
  events: (unit: Unit, note: string) => Draft[],
): Promise<Told> {
  const note = text.trim();
  if (!note) throw new FactoryError("usage", "the text is empty", "say what the worker should know");
  if (note.length > LONGEST)
    throw new FactoryError("usage", `the text is over ${LONGEST} characters`, "put it in the brief");
  await context.record(() => events(requireUnit(context, task), note));
  return { task, status: requireUnit(context, task).status };
}

/** Answers a worker's question. Its session is resumed with that. */
export const answer = (context: Context, task: string, text: string, { session = "lead" }: Sender = {}) =>
  tell(context, task, text, (_, note) => [{ task, kind: "answered", session, note }]);

/** Tells a unit's worker something: at once if it runs, and else in its next prompt. One that had stopped goes on. */
export const steer = (context: Context, task: string, text: string, { session = "lead" }: Sender = {}) =>
  tell(context, task, text, ({ question, status, stopped }, note) => {
    if (question && !stopped) return [{ task, kind: "answered", session, note }];
    const hasStopped = !stopped?.taken && (stopped || status === "blocked" || status === "rejected");
    return [
      { task, kind: "steered", session, note },
      ...(hasStopped ? [{ task, kind: "retried" as const, session }] : []),
    ];
  });
