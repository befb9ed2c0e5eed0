import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { excerpt } from "@flywheel-factory/gauges";
import { describeObjections, type Objection, type OwnsCheck, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { changedPaths } from "@flywheel-factory/workcell";
import * as z from "zod";
import { askRole } from "../../run/agent/ask-role.js";
import { diffForRole } from "../../run/agent/diff-for-role.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";

const DIFF_LIMIT = 200_000;

const schema = z.object({ verdict: z.enum(["pass", "rework", "escalate"]), reason: z.string().trim().min(1) });

export type Judgement = z.infer<typeof schema> & { readonly session?: string };

/** Has the inspector weigh what was found, and the worker's reasons for it. No usable answer is an escalation. */
export async function weighReasons(
  context: Context,
  unit: Unit,
  check: OwnsCheck,
  objections: readonly Objection[],
  oversight: Oversight,
): Promise<Judgement> {
  const { repo, layout } = context;
  const base = unit.course?.reducedFrom ?? baseOf(unit);
  const paths = objections.flatMap(({ path }) => path ?? []);
  const whole = await diffForRole(context, "inspector", base, check.commit);
  const diff = whole.length <= DIFF_LIMIT ? whole : await diffForRole(context, "inspector", base, check.commit, paths);
  if (diff.length > DIFF_LIMIT) return { verdict: "escalate", reason: "the change is too long to show the inspector" };

  const log = check.putBack && resolve(layout.root, check.putBack.path);
  const leftOut =
    diff === whole ? [] : (await changedPaths(repo, base, check.commit)).filter((path) => !paths.includes(path));
  const reasons = objections
    .map(({ reason, ...found }) => `Found: ${describeObjections([found])}${reason ? `\nReason: ${reason}` : ""}`)
    .join("\n\n");
  const output = log && existsSync(log) ? await excerpt(log, 4000) : "";
  const prompt = renderPrompt(context, "inspector", {
    task: unit.id,
    brief: recordedBrief(context, unit).text.trim(),
    reasons: fenced(reasons),
    output: output && fenced(output),
    diff: fenced(diff),
    leftOut: someOf(leftOut, 200),
  });
  const { answer, problem, session } = await askRole(context, {
    role: "inspector",
    unit,
    commit: check.commit,
    prompt,
    schema,
    evidence: [reasons, output, whole],
    ...oversight,
  });
  if (!answer) return { verdict: "escalate", reason: `the inspector gave no usable answer: ${problem}` };
  const { verdict, reason } = answer;
  return { verdict, reason: verdict === "escalate" ? `the inspector says: ${reason}` : reason, session };
}
