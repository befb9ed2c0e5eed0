import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { blockingFindings, type Rework, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { changedPaths } from "@flywheel-factory/workcell";
import { readText } from "../../basics/user-file.js";
import { diffForRole } from "../../run/agent/diff-for-role.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { memoryText } from "../../run/learnings/memory.js";
import { findingText } from "../../run/thread.js";
import { describeRework } from "../../schedule/rework.js";
import { showReading, termsOfUnit } from "../dispatch/prompt.js";
import { unitsLeft } from "./answer.js";

const DIFF_LIMIT = 100_000;
const OUTPUT_BUDGET = 24_000;
const CLAIM_LIMIT = 8000;

/** All that a director is told about a failure, and the parts of it that a worker wrote. */
export async function directorPrompt(context: Context, unit: Unit, rework: Rework) {
  const { layout, config } = context;
  const floor = context.ledger.floor();
  const [base, snapshot] = [baseOf(unit), unit.snapshot ?? baseOf(unit)];
  const diff = await diffForRole(context, "director", base, snapshot);
  const report = resolve(layout.run(unit.id, unit.attempt?.id ?? "", "report.md"));
  const limit = Math.max(OUTPUT_BUDGET / rework.failed.length, 1000);
  const others = [...floor.open.values()].filter((other) => other !== unit);
  const claim = (existsSync(report) && readText(report).slice(-CLAIM_LIMIT)) || "It gave no report.";
  const putBack = rework.putBack && (await showReading(context, rework.putBack, OUTPUT_BUDGET));
  const findings = blockingFindings(unit).map((finding) => fenced(findingText(finding)));
  const failed = await Promise.all(rework.failed.map((reading) => showReading(context, reading, limit)));
  const prompt = renderPrompt(context, "director", {
    ...termsOfUnit(context, unit, unit.header),
    attempt: unit.attempt?.id,
    attemptsLeft: Math.max(config.limits.max_attempts - unit.failures, 1),
    brief: recordedBrief(context, unit).text.trim(),
    memory: memoryText(floor, unit).trim(),
    claim: fenced(claim),
    verdict: describeRework(rework),
    failed,
    putBack,
    findings,
    diff: diff && fenced(diff.slice(0, DIFF_LIMIT)),
    cut: diff.length > DIFF_LIMIT && someOf(await changedPaths(context.repo, base, snapshot), 200),
    unitsLeft: unitsLeft(context, floor, unit),
    taken: someOf(
      others.map(({ id, header }) => `${id} (${someOf(header.Owns)})`),
      50,
    ),
    refused: unit.undirected ?? [],
  });
  return { prompt, evidence: [claim, diff, putBack?.output ?? "", ...failed.map(({ output }) => output)] };
}
