import { existsSync } from "node:fs";
import { excerpt } from "@flywheel-factory/gauges";
import { blockingFindings, type EvidencePart, isParked, objectionsTo, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import type { Context } from "../run/context.js";
import { diffOf } from "../run/diff.js";
import { describeUnsaved } from "../schedule/rework.js";
import type { Wait } from "../schedule/waits/wait.js";
import { waitOf } from "../schedule/waits/wait-of.js";

const EVIDENCE_LINES = 7;
/** A runner may take a dozen lines to come to the values that differ. */
const OUTPUT_LINES = 20;
const LONGEST_LINE = 200;
const WRAPPED = /.{1,160}(?:\s|$)|.{160}/gu;

const ABOUT_THE_WORK: readonly Wait["kind"][] = [
  ...(["question", "not-done", "no-change", "died"] as const),
  ...(["objection", "approval", "blocked", "stopped", "unmeasurable"] as const),
];

function openFindings(unit: Unit): EvidencePart[] {
  const open = blockingFindings(unit);
  if (open.length === 0) return [];
  const lines = open.slice(0, EVIDENCE_LINES).map(({ id, title }) => `${id}: ${title}`);
  const hint = `${isParked(unit) ? "approving overrules the review. " : ""}To read it: flywheel review ${unit.id}`;
  return [{ label: "Open findings of the review", lines, hint }];
}

/** The lines that it changed in the files that it is parked for, or else how much it changed. */
async function changeMade(context: Context, unit: Unit): Promise<EvidencePart[]> {
  const { id, base, ownsChecks } = unit;
  const check = ownsChecks.at(-1);
  if (!check || !base) return [];
  const paths = objectionsTo(unit, check.tree).flatMap(({ kind, path }) => (kind === "off-course" ? [] : (path ?? [])));
  const changes = paths.length > 0 ? await diffOf(context, base, check.commit, paths) : "";
  const lines = changes.split("\n").filter((line) => /^(?!--- |\+\+\+ )[+-]/.test(line));
  const shown =
    lines.length > 0
      ? lines
      : (await context.repo.git(["diff", "--no-color", "--stat=100", base, check.commit])).split("\n");
  const first = shown.slice(0, EVIDENCE_LINES).map((line) => line.trim());
  return [{ label: "What it changed", lines: first, hint: `all of it: flywheel diff ${id}` }];
}

async function gateOutput({ layout }: Context, { id, rework }: Unit): Promise<EvidencePart[]> {
  const [failed] = rework?.failed ?? [];
  const log = failed && layout.own(failed.path);
  if (!failed || !log || !existsSync(log)) return [];
  const output = (await excerpt(log, 600)).split("\n").filter((line) => line.trim());
  if (output.length === 0)
    return [{ lines: [], hint: `the gate printed nothing; what the agent did: flywheel logs ${id}` }];
  const hint = `all of it: flywheel logs ${id} --gate ${failed.gate}`;
  return [{ label: `Output of the gate: ${failed.command}`, lines: output.slice(0, OUTPUT_LINES), hint }];
}

async function gather(context: Context, unit: Unit, wait: Wait): Promise<EvidencePart[]> {
  switch (wait.kind) {
    case "proposal":
      return [{ lines: [`its brief: ${wait.path}`] }];
    case "objection":
    case "approval":
      return [...(await changeMade(context, unit)), ...openFindings(unit)];
    case "not-done":
    case "no-change":
    case "died":
      return wait.fault ? gateOutput(context, unit) : wait.kind === "no-change" ? [] : changeMade(context, unit);
    case "question":
    case "blocked":
      return [...(await gateOutput(context, unit)), ...openFindings(unit)];
    default:
      return [];
  }
}

/** What the worker said, less what the wait's own words have. */
function workersLines({ handoff, lastWords = "", question = "" }: Unit, wait: Wait): string[] {
  const said = lastWords.split("\n").filter((line) => line.trim() && !question.includes(line));
  const wrapped = said.flatMap((line) => line.match(WRAPPED) ?? []).slice(-EVIDENCE_LINES);
  return [
    ...(wait.kind === "not-done" ? [] : (handoff?.not_done ?? [])).map((what) => `not done: ${what}`),
    ...(handoff?.caveats ?? []).map((caveat) => `caveat: ${caveat}`),
    ...wrapped.map((line, index) => `${index === 0 ? "its worker said:" : " "} ${line.trim()}`),
  ];
}

/** A few lines that show why a unit waits. There are none if git or the disk no longer has them. */
export async function evidenceOf(context: Context, unit: Unit): Promise<EvidencePart[]> {
  const wait = waitOf(context.ledger.floor(), unit);
  const found = await gather(context, unit, wait).catch((): EvidencePart[] => []);
  // A wait that is not about this unit's work is one item for all that share it.
  const lines = ABOUT_THE_WORK.includes(wait.kind) ? workersLines(unit, wait) : [];
  // A unit that ran out of attempts has this in its reason.
  if (unit.unsaved && (wait.kind === "question" || wait.kind === "objection"))
    lines.unshift(describeUnsaved(unit.unsaved));
  const hosts = unit.attempt?.finish?.refused_hosts;
  if (hosts) lines.unshift(`refused: ${someOf(hosts, 3)}; to allow a host, add it to sandbox.network`);
  const quotable = (line: string) => context.mask(line).slice(0, LONGEST_LINE);
  const parts: EvidencePart[] = lines.length > 0 ? [{ lines }, ...found] : found;
  return parts.map(({ label, lines, hint }) => ({
    label: label && quotable(label),
    lines: lines.map(quotable),
    hint: hint && quotable(hint),
  }));
}
