import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Draft, LedgerEvent, Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { changedPaths } from "@flywheel-factory/workcell";
import * as z from "zod";
import { askRole } from "../../run/agent/ask-role.js";
import { diffForRole } from "../../run/agent/diff-for-role.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import type { Context } from "../../run/context.js";
import { reportOf } from "./record.js";

const DIFF_LIMIT = 200_000;
const TEXT_LIMIT = 50_000;
const BULK = new Set(["prev", "more", "task", "header", "state", "factory_files", "sha256", "tokens"]);

const sentence = z.string().trim().min(1).max(1000);
const schema = z.object({
  confirmed: z.array(sentence).max(100),
  findings: z.array(sentence).max(50),
});

const ending = (text: string) =>
  text.length > TEXT_LIMIT
    ? `(the first ${text.length - TEXT_LIMIT} characters are left out)\n${text.slice(-TEXT_LIMIT)}`
    : text;

interface Case {
  readonly commit: string;
  readonly history: readonly LedgerEvent[];
  readonly readings: Draft<"audited">["readings"];
}

/** Has the auditor hold the unit's claims against its files. Whatever leaves them unconfirmed is a finding. */
export async function askAuditor(context: Context, unit: Unit, facts: Case, oversight: Oversight) {
  const { commit, history, readings } = facts;
  const base = unit.course?.reducedFrom ?? unit.base ?? commit;
  const diff = await diffForRole(context, "auditor", base, commit);
  const fits = diff.length <= DIFF_LIMIT;
  const report = reportOf(unit, history);
  const claim = report ? (await readFile(resolve(context.layout.root, report.path), "utf8")).trim() : "";
  const record = history.map((event) =>
    JSON.stringify(Object.fromEntries(Object.entries(event).filter(([field]) => !BULK.has(field)))),
  );
  const prompt = renderPrompt(context, "auditor", {
    task: unit.id,
    brief: recordedBrief(context, unit).text.trim(),
    report: report && fenced(ending(claim)),
    record: fenced(ending(record.join("\n"))),
    readings: fenced(readings.map(({ gate, command }) => `gate ${gate} passed: ${command}`).join("\n")),
    diff: fits && fenced(diff),
    changed: !fits && someOf(await changedPaths(context.repo, base, commit), 200),
  });
  const { answer, problem, session } = await askRole(context, {
    ...oversight,
    role: "auditor",
    unit,
    commit,
    prompt,
    schema,
    evidence: [claim, diff, ...record],
  });
  if (!answer) return { session, findings: [`the auditor gave no usable answer: ${problem}`] };
  const isSilent = answer.confirmed.length + answer.findings.length === 0;
  return { session, findings: isSilent ? ["the auditor confirmed nothing"] : answer.findings };
}
