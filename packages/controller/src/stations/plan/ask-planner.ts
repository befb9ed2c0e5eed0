import type { Goal } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { listFiles } from "@flywheel-factory/workcell";
import * as z from "zod";
import { FactoryError, troubleOf } from "../../basics/error.js";
import { askRole } from "../../run/agent/ask-role.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import type { Context } from "../../run/context.js";
import type { Commission, Sketch } from "./commission.js";
import { problemsOf, proposedUnits } from "./proposal.js";
import { tryGates } from "./try-gates.js";

export const noPlan = (problem: string) =>
  new FactoryError(
    "agent",
    `the planner's plan cannot be used: ${problem}`,
    "nothing was planned; run it again, say more of what you want, or name a stronger model in staffing.planner",
  );

/** A plan that lints clean and whose gates run. The planner may mend its answer once, and its gates once. */
export async function askPlanner(
  context: Context,
  commission: Commission,
  goal: Goal,
  commit: string,
  oversight: Oversight,
) {
  const { signal, onActivity } = oversight;
  const files = await listFiles(context.repo, commit);
  function sketchOf(answer: z.infer<typeof proposedUnits>): Sketch {
    const sketch = commission.read(answer, { goal: goal.id, files });
    const problems = problemsOf(context, sketch.units, { floor: context.ledger.floor(), files });
    return { ...sketch, problems: [...sketch.problems, ...problems] };
  }
  const schema = z.object({ units: proposedUnits.min(1) }).superRefine(
    ({ units }, issues) => {
      try {
        for (const problem of sketchOf(units).problems) issues.addIssue(problem);
      } catch (error) {
        issues.addIssue(troubleOf(error).message);
      }
    },
    { when: ({ issues }) => issues.length === 0 },
  );
  const taken = [...context.ledger.floor().open.values()].map(({ id, header }) => `${id} (${someOf(header.Owns)})`);
  const view = { ...commission.view, acceptance: goal.acceptance, taken: someOf(taken, 50) };
  const question = renderPrompt(context, commission.prompt, view);

  for (let prompt = question; ; ) {
    const asked = await askRole(context, { role: "planner", commit, prompt, schema, signal, onActivity });
    if (!asked.answer) throw noPlan(asked.problem);
    const { units, notes } = sketchOf(asked.answer.units);
    const trial = await tryGates(context, units, { commit, files, signal });
    if (trial.problems.length === 0) return { units, notes: [...notes, ...trial.notes], session: asked.session, files };
    if (prompt !== question) throw noPlan(trial.problems.join("; "));
    const answer = fenced(JSON.stringify(asked.answer, null, 2));
    prompt = `${question}\n${renderPrompt(context, "planner-gates", { answer, problems: trial.problems })}`;
  }
}
