import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isHiddenGate } from "@flywheel-factory/brief/internal";
import { excerpt } from "@flywheel-factory/gauges";
import type { Header, Objection, Reading, Unit } from "@flywheel-factory/ledger";
import { blockingFindings, describeObjections, hasUntold, wasCutShort } from "@flywheel-factory/ledger";
import { oneLine, someOf } from "@flywheel-factory/text";
import { changedPaths, resolveCommit } from "@flywheel-factory/workcell";
import { checkpointRef } from "../../basics/layout.js";
import { describeShared } from "../../config/paths.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import { standingEdits } from "../../run/briefs/factory-files.js";
import type { Context } from "../../run/context.js";
import { memoryFor } from "../../run/learnings/memory.js";
import { findingText } from "../../run/thread.js";
import { faultsOf } from "../../schedule/faults.js";
import { listUnsaved } from "../../schedule/rework.js";

/** The gates' output in one prompt is at most this long, however many of them failed. */
const OUTPUT_BUDGET = 12_000;

interface Ingredients {
  readonly header: Header;
  readonly base: string;
  /** Left out when the agent's session already has it. */
  readonly brief?: string;
  readonly delta?: string;
  readonly learnings?: string;
  /** What a fresh session is told of the attempts before it. */
  readonly earlier?: string;
}

export async function showReading(
  { layout }: Context,
  reading: Pick<Reading, "rc" | "path" | "reason" | "note">,
  limit: number,
) {
  const path = resolve(layout.root, reading.path);
  // A gate sees its snapshot at the main checkout's path, where a worker would find the owner's files.
  const output = existsSync(path) ? (await excerpt(path, limit)).replaceAll(`${layout.root}/`, "") : "";
  const result = reading.reason === "timeout" ? "timed out" : `failed with exit code ${reading.rc}`;
  return { ...reading, result, output: output ? fenced(output) : "It printed nothing." };
}

/** Whether the unit's files hold more than its worker left in them. */
async function hasMoved({ repo }: Context, { id, attempt, snapshot }: Unit): Promise<boolean> {
  const left = attempt && (await resolveCommit(repo, checkpointRef(id, attempt.id)));
  return !left || !snapshot || (await changedPaths(repo, left, snapshot)).length > 0;
}

/** What a model is told of the gates that judge a unit, its paths, and what it is for. */
export function termsOfUnit({ config, ledger }: Context, unit: Unit, header: Header): Record<string, unknown> {
  const isOpen = (gate: string) => !isHiddenGate(gate);
  const landingGates = [...config.gates.lint, ...config.integration.gates].filter(
    (gate) => isOpen(gate) && !header.Gates.includes(gate),
  );
  return {
    task: unit.id,
    goal: oneLine(ledger.floor().goals.find(({ id }) => id === unit.goal)?.title ?? ""),
    owns: header.Owns.join(", ") || "none",
    shared: describeShared(config.owns.shared),
    build: config.gates.prepare,
    gates: header.Gates.filter(isOpen),
    hasLandingGates: landingGates.length > 0,
    landingGates,
    hasHiddenGates: header.Gates.some(isHiddenGate),
    hasMessages: unit.messages !== undefined,
    messages: unit.messages,
  };
}

async function correctionOf(context: Context, unit: Unit) {
  // A person may run `validate` and then `run --resume`, with no verdict in between.
  const rework = unit.status === "needs-correction" ? unit.rework : (faultsOf(unit) ?? unit.rework);
  if (!rework) return undefined;
  const limit = Math.max(OUTPUT_BUDGET / rework.failed.length, 1000);
  // Git may not have the factory's files, and restoring one from it would then empty the file.
  const edited = standingEdits(context, unit);
  const ofKind = (kinds: Objection["kind"][]) => rework.objections?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  const pathsOf = (kind: Objection["kind"]) => ofKind([kind]).flatMap(({ path }) => path ?? []);
  const listOf = (...kinds: Objection["kind"][]) =>
    ofKind(kinds)
      .map((objection) => `- ${oneLine(describeObjections([objection]))}`)
      .join("\n");
  const atLanding = rework.causes.includes("integration");
  const isMerged = atLanding && (await hasMoved(context, unit));
  return {
    conflict: rework.causes.includes("conflict"),
    integration: isMerged,
    atLanding: atLanding && !isMerged,
    moved: rework.causes.includes("moved"),
    unchanged: rework.causes.includes("unchanged"),
    unproven: rework.causes.includes("proof"),
    granted: someOf(unit.granted ?? [], 50),
    unexplained: someOf(pathsOf("unexplained"), 50),
    faults: listOf("fault"),
    doubts: listOf("doubt", "deleted", "skipped"),
    putBack: rework.putBack ? await showReading(context, rework.putBack, OUTPUT_BUDGET) : false,
    sentBack: rework.causes.includes("rejected"),
    note: atLanding && !isMerged ? "" : (rework.note ?? ""),
    outside: someOf(
      rework.outside.filter((path) => !edited.includes(path)),
      50,
      rework.outside_omitted,
    ),
    factoryEdits: someOf(edited),
    unsaved: rework.unsaved ? { list: listUnsaved(rework.unsaved, 50), ref: rework.unsaved.ref ?? "" } : false,
    markers: someOf(rework.markers, 50, rework.markers_omitted),
    failed: await Promise.all(rework.failed.map((reading) => showReading(context, reading, limit))),
  };
}

/** What earlier attempts have handed off, for a worker that may not have been there. */
const standingWords = ({ handoff }: Unit) => ({
  summary: handoff?.summary ? fenced(handoff.summary) : "",
  caveats: handoff?.caveats.length ? fenced(handoff.caveats.join("\n")) : "",
  undone: handoff?.not_done ? fenced(handoff.not_done.join("\n")) : "",
});

export async function workerPrompt(context: Context, unit: Unit, { header, ...rest }: Ingredients): Promise<string> {
  const { attempt } = unit;
  const startsOver = unit.course?.next === "fresh";
  const correction = startsOver ? undefined : await correctionOf(context, unit);
  const findings = blockingFindings(unit).map((finding) => fenced(findingText(finding)));
  const cutShort = attempt?.finish ? wasCutShort(attempt.finish) : !!attempt;
  return renderPrompt(context, "worker", {
    ...rest,
    ...termsOfUnit(context, unit, header),
    rules: rest.brief && renderPrompt(context, "rules", {}).trim(),
    abandoned: attempt?.finish?.reason === "abandoned-job" && attempt.finish.note,
    mustProve: header.Kind === "fix" && !header.ProofWaiver,
    correction,
    again: !startsOver && attempt !== undefined && standingWords(unit),
    hasFindings: findings.length > 0,
    findings,
    memory: memoryFor(context.ledger.floor(), unit),
    // A session that is resumed must be told something.
    cutShort:
      (cutShort && attempt?.finish?.reason !== "start-failed") ||
      !(correction || findings.length > 0 || hasUntold(unit) || rest.brief || rest.delta),
  });
}
