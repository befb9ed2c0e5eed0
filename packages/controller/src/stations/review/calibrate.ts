import { hash } from "node:crypto";
import { changedPaths, resolveCommit } from "@flywheel-factory/workcell";
import * as z from "zod";
import { FactoryError } from "../../basics/error.js";
import { section } from "../../basics/markdown.js";
import { replaceFile } from "../../basics/replace-file.js";
import { diffForRole } from "../../run/agent/diff-for-role.js";
import { fenced } from "../../run/agent/render-prompt.js";
import type { Context } from "../../run/context.js";
import { findTarget } from "../../run/target.js";
import type { Found } from "./answer.js";
import { examine, type Opinion, totalCost } from "./examine.js";
import { panelOf, reviewerOf } from "./panel.js";
import type { RoundOptions } from "./review.js";

const casesSchema = z.object({
  cases: z
    .array(
      z.object({ commit: z.string().min(1), path: z.string().min(1), line: z.int().nonnegative(), claim: z.string() }),
    )
    .min(1),
});

type Case = z.infer<typeof casesSchema>["cases"][number];

/** Past defects, and how to try a reviewer on them. */
export interface CalibrateOptions extends Omit<RoundOptions, "resume"> {
  /** JSON text: `{"cases": [{"commit", "path", "line", "claim"}]}`. */
  readonly cases: string;
  /** How many commits are reviewed. By default 10. */
  readonly sample?: number;
  readonly seed?: number;
  /** How many lines from a defect a finding may be. By default 15. */
  readonly window?: number;
  /** The branch that the commits were made for. */
  readonly main?: string;
  /** Where the report goes. */
  readonly out?: string;
}

/** How a reviewer did. `cost` is in US dollars, and absent if a run's is not known. */
export interface Calibration {
  readonly cases: readonly (Case & { readonly hit: boolean })[];
  readonly hits: number;
  readonly recall: number;
  readonly findings: number;
  /** The reviews that gave no usable answer. Their cases count as missed. */
  readonly crashed: number;
  readonly cost?: number;
  readonly path: string;
}

function parseCases(text: string): Case[] {
  try {
    return casesSchema.parse(JSON.parse(text)).cases;
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    const fix = 'write them as {"cases": [{"commit": "SHA", "path": "FILE", "line": 1, "claim": "TEXT"}]}';
    throw new FactoryError("usage", `the cases cannot be read: ${problem}`, fix);
  }
}

/** The cases that findings hit, each finding one at most. Taking both in line order gives the most. */
function hitsOf(cases: readonly Case[], found: readonly Found[], window: number): Case[] {
  const unused = new Set(found.toSorted((a, b) => a.line_no - b.line_no));
  return cases
    .toSorted((a, b) => a.line - b.line)
    .filter(({ path, line }) => {
      const match = [...unused].find((each) => each.path === path && Math.abs(each.line_no - line) <= window);
      return match && unused.delete(match);
    });
}

/** A commit as it was when it was proposed: against where its branch began or, once on the branch, its parent. */
async function exhibitOf(context: Context, commit: string, tip: string) {
  const { repo } = context;
  const fork = await repo.git(["merge-base", commit, tip]);
  const base = fork === commit ? `${commit}^` : fork;
  const brief = fenced(await repo.git(["log", "--format=%B", `${base}..${commit}`]));
  const diff = await diffForRole(context, "reviewer", base, commit);
  const changed = await changedPaths(repo, base, commit);
  return { subject: "one change", commit, brief, readings: "There are none.", diff, changed };
}

/** Has the reviewer read commits with known defects, and counts how many of them it finds. */
export async function calibrate(context: Context, options: CalibrateOptions): Promise<Calibration> {
  const { sample = 10, seed = 1, window = 15, worker, signal, onActivity } = options;
  const { repo, config, layout } = context;
  const byCommit = new Map<string, Case[]>();
  for (const each of parseCases(options.cases)) {
    const commit = await resolveCommit(repo, each.commit);
    if (!commit)
      throw new FactoryError("unresolvable", `git has no commit ${each.commit}`, "fetch it, or take its case out");
    byCommit.set(commit, [...(byCommit.get(commit) ?? []), each]);
  }
  const lot = (commit: string) => hash("sha256", `${seed}/${commit}`);
  const drawn = [...byCommit].sort(([a], [b]) => lot(a).localeCompare(lot(b))).slice(0, sample);
  const { tip } = await findTarget(context, options.main);
  const seats = options.panel ? panelOf(config, worker) : [reviewerOf(config, { persona: "reviewer" }, worker)];

  const cases: Calibration["cases"][number][] = [];
  const opinions: Opinion[] = [];
  for (const [commit, known] of drawn) {
    const exhibit = await exhibitOf(context, commit, tip);
    const given = await Promise.all(seats.map((seat) => examine(context, exhibit, seat, [], { signal, onActivity })));
    const hit = given.flatMap(({ found }) => hitsOf(known, found, window));
    cases.push(...known.map((each) => ({ ...each, hit: hit.includes(each) })));
    opinions.push(...given);
  }

  const hits = cases.filter(({ hit }) => hit).length;
  const cost = totalCost(opinions);
  const path = options.out ?? layout.review(`calibration-${context.now().toISOString().slice(0, 10)}`);
  const findings = opinions.flatMap(({ found }) => found).length;
  const crashed = opinions.filter(({ problem }) => problem).length;
  const who = seats.map(({ name, worker, model }) => `${name}: ${model ?? worker.name}`).join(", ");
  const report = [
    "# Calibration",
    ...section(
      "Result",
      ["Reviewers", "Hits", "Cases", "Findings", "No answer", "Cost in USD", "Window", "Seed"],
      [[who, hits, cases.length, findings, crashed, cost?.toFixed(4) ?? "unknown", window, seed]],
    ),
    ...section(
      "Cases",
      ["Commit", "Where", "Claim", "Found"],
      cases.map((each) => [each.commit, `${each.path}:${each.line}`, each.claim, each.hit ? "yes" : "no"]),
    ),
  ];
  replaceFile(path, `${report.join("\n")}\n`, { fsync: false });
  return { cases, hits, recall: hits / cases.length, findings, crashed, cost, path };
}
