import type { Goal } from "@flywheel-factory/ledger";
import { oneLine, someOf } from "@flywheel-factory/text";
import { listFiles } from "@flywheel-factory/workcell";
import { FactoryError, troubleOf } from "../../basics/error.js";
import { describeShared } from "../../config/paths.js";
import { askRole } from "../../run/agent/ask-role.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import type { Context } from "../../run/context.js";
import { describeConvention } from "../land/message/convention.js";
import { readConvention } from "../land/message/read-convention.js";
import { type PlannerAnswer, type PlannerJob, plannerAnswer, type Sketch } from "./planner-job.js";
import { problemsOf } from "./proposal.js";
import { tryGates } from "./try-gates.js";

export const noPlan = (problem: string) =>
  new FactoryError(
    "agent",
    `the planner's plan cannot be used: ${problem}`,
    "nothing was planned; run it again, say more of what you want, or name a stronger model in staffing.planner",
  );

const MOST_UNITS = 30;
const SUBJECTS = 12;

/** The job, and what every planner is told of the project and of its owner's answers. */
async function promptFor(context: Context, job: PlannerJob, goal: Goal, commit: string): Promise<string> {
  const { config, ledger, repo } = context;
  const taken = [...ledger.floor().open.values()].map(({ id, header }) => `${id} (${someOf(header.Owns)})`);
  const format = ["--no-show-signature", "--format=%s"];
  const log = await repo.tryGit(["log", `-${SUBJECTS}`, "--no-merges", ...format, commit, "--"]);
  const view = {
    ...job.view,
    most: MOST_UNITS,
    acceptance: goal.acceptance,
    answers: goal.answers ?? [],
    taken: someOf(taken, 50),
    kinds: config.lint.kinds.join(", "),
    setup: config.worktree.setup,
    build: config.gates.prepare,
    checks: [...config.gates.lint, ...config.integration.gates],
    shared: describeShared(config.owns.shared),
    convention: describeConvention(await readConvention(repo, commit)),
    subjects: log.stdout.trim() && fenced(log.stdout.trim()),
  };
  return [...job.prompts, "planner-project" as const].map((name) => renderPrompt(context, name, view)).join("\n");
}

/** A plan that lints clean and whose gates run, or a question. The planner may mend its answer once, and its gates once. */
export async function askPlanner(context: Context, job: PlannerJob, goal: Goal, commit: string, oversight: Oversight) {
  const { signal, onActivity } = oversight;
  const files = await listFiles(context.repo, commit);
  function sketchOf(answer: PlannerAnswer): Sketch {
    const sketch = job.read(answer, { goal: goal.id, files });
    const problems = problemsOf(context, sketch.units, { floor: context.ledger.floor(), files });
    return { ...sketch, problems: [...sketch.problems, ...problems] };
  }
  function faultsIn(answer: PlannerAnswer): readonly string[] {
    if (answer.units.length > MOST_UNITS && !job.isList) return [`a plan has at most ${MOST_UNITS} units`];
    if (answer.units.length > 0) return sketchOf(answer).problems;
    return oneLine(answer.question ?? "") ? [] : ["it has neither units nor a question"];
  }
  const schema = plannerAnswer.superRefine(
    (answer, issues) => {
      try {
        for (const problem of faultsIn(answer)) issues.addIssue(problem);
      } catch (error) {
        issues.addIssue(troubleOf(error).message);
      }
    },
    { when: ({ issues }) => issues.length === 0 },
  );
  const words = (text: string) => oneLine(context.mask(text));
  const first = await promptFor(context, job, goal, commit);

  for (let prompt = first; ; ) {
    const asked = await askRole(context, { role: "planner", commit, prompt, schema, signal, onActivity });
    if (!asked.answer) throw noPlan(asked.problem);
    const { answer, session } = asked;
    const question = words(answer.question ?? "");
    if (answer.units.length === 0) return { units: [], notes: [], assumptions: [], question, session, files };

    const { units, notes } = sketchOf(answer);
    const trial = await tryGates(context, units, { commit, files, signal });
    if (trial.problems.length === 0) {
      // It has planned without the answer, so its question is a doubt and holds nothing up.
      const assumptions = [...answer.assumptions.map(words), question].filter(Boolean);
      return { units, notes: [...notes, ...trial.notes].map(words), assumptions, question: undefined, session, files };
    }
    if (prompt !== first) throw noPlan(trial.problems.join("; "));
    const earlier = fenced(JSON.stringify(answer, null, 2));
    prompt = `${first}\n${renderPrompt(context, "planner-gates", { answer: earlier, problems: trial.problems })}`;
  }
}
