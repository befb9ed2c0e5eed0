import type { Json, OptionsSchema } from "@flywheel-factory/adapters";
import type { AgentRun } from "./agent-run.js";

/** A question for a role, and the shape that its answer must have. */
export interface Question<Answer> {
  readonly prompt: string;
  /** A zod schema, or anything with its `safeParse`. An agent that can be held to its JSON Schema is. */
  readonly schema: Pick<OptionsSchema<Answer>, "safeParse"> & { toJSONSchema?(options: { io: "input" }): unknown };
  /** Text by whoever is being judged, which the agent may quote. A block from it is never taken as the answer. */
  readonly evidence?: readonly string[];
  /** What is added to the prompt when the first answer was not valid. */
  again(problem: string): string;
}

/** An answer or, if there is none, why not. `runs` are the one or two runs that it took. */
export type Asked<Answer> = { readonly runs: readonly AgentRun[] } & (
  | { readonly answer: Answer; readonly problem?: undefined }
  | { readonly answer?: undefined; readonly problem: string }
);

/** The last fenced block that is marked as JSON, or is not marked and holds an object. */
function lastJsonBlock(report: string): string | undefined {
  const blocks: { fence: string; language: string; lines: string[] }[] = [];
  let open: (typeof blocks)[number] | undefined;
  for (const line of report.split("\n")) {
    const [, fence, language = ""] = /^(`{3,}|~{3,})([^`~]*)$/.exec(line.trim()) ?? [];
    if (open && fence?.startsWith(open.fence) && !language) open = undefined;
    else if (open) open.lines.push(line);
    else if (fence) {
      // It counts even if it is never closed, or an earlier block would stand in for it.
      open = { fence, language: language.trim().toLowerCase(), lines: [] };
      blocks.push(open);
    }
  }
  return blocks
    .map(({ language, lines }) => ({ language, text: lines.join("\n").trim() }))
    .findLast(({ language, text }) => language === "json" || (language === "" && text.startsWith("{")))?.text;
}

/** Leaves out what a quotation may differ in: spacing, escapes, and the marks of a diff, a comment or a block quote. */
const gist = (text: string) => text.replace(/\\+[nrt]?|[\s+\->#*/]+/g, "");

// An honest answer may be one that a worker has foreseen, so the role is told how to set its own apart.
const QUOTED =
  'its last JSON block is also in the text under review, so it may be a quotation (if you mean it as your own answer, add "own": true to it)';

/**
 * The answer in a report: its last fenced JSON block, or all of it, checked by the schema. A block that
 * `evidence` also holds is no answer.
 */
export function readAnswer<Answer>(
  report: string,
  schema: Question<Answer>["schema"],
  evidence: readonly string[] = [],
): { answer: Answer } | { problem: string } {
  const block = lastJsonBlock(report);
  let value: unknown;
  try {
    value = JSON.parse(block ?? report);
  } catch (error) {
    return { problem: block ? `its JSON does not parse: ${(error as Error).message}` : "it has no fenced JSON block" };
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) {
    const isQuoted = block !== undefined && evidence.some((text) => gist(text).includes(gist(block)));
    return isQuoted ? { problem: QUOTED } : { answer: parsed.data };
  }
  return {
    problem: parsed.error.issues.map(({ path, message }) => `${path.join(".") || "answer"}: ${message}`).join("; "),
  };
}

/**
 * Puts a question to the fresh agent that each call of `run` starts. The answer is the last fenced JSON block of its
 * report, checked by the schema, and asked for once more if it is not valid. A run that does not stop cleanly has given
 * no answer.
 */
export async function ask<Answer>(
  question: Question<Answer>,
  run: (prompt: string, schema: Json | undefined) => Promise<AgentRun>,
): Promise<Asked<Answer>> {
  const runs: AgentRun[] = [];
  const schema = question.schema.toJSONSchema?.({ io: "input" }) as Json | undefined;
  for (let prompt = question.prompt; ; ) {
    const result = await run(prompt, schema);
    runs.push(result);
    if (result.reason !== "stop")
      return { runs, problem: [`it ended ${result.reason}`, result.note].filter(Boolean).join(": ") };
    const reading = readAnswer(result.report, question.schema, question.evidence);
    if ("answer" in reading || runs.length === 2) return { runs, ...reading };
    prompt = `${question.prompt}\n${question.again(reading.problem)}`;
  }
}
