import { posix } from "node:path";
import { ownership } from "@flywheel-factory/brief";
import { excerpt, type Reading } from "@flywheel-factory/gauges";
import { orNothing } from "@flywheel-factory/text";
import { parse } from "shell-quote";
import { checkIgnore } from "../../record/ignore.js";
import type { Context } from "../../run/context.js";
import { briefRun, measurementOf, suiteGates } from "../../run/gates/readings.js";
import { keysBeyond } from "./keys.js";
import { lineageOf } from "./order.js";
import type { Sketch } from "./planner-job.js";
import type { Proposed } from "./proposal.js";

const INTERPRETER = /^(?:bash|sh|node|tsx|python3?|ruby|perl|php)$/;
const SCRIPT = /^[\w.@-]+(?:\/[\w.@-]+)*\.(?:sh|[cm]?[jt]s|py|rb|pl|php)$/;
const RELATIVE_PROGRAM = /^[\w.@-]+(?:\/[\w.@-]+)+$/;

/** The words of each simple command in a gate, as far as they can be told without a shell. */
function commandsIn(gate: string): string[][] {
  const commands: string[][] = [[]];
  for (const token of orNothing(() => parse(gate, () => "$")) ?? []) {
    if (typeof token === "string") commands.at(-1)?.push(token);
    else if ("op" in token && /^[&|;(]+$/.test(token.op)) commands.push([]);
    else commands.at(-1)?.push("$");
  }

  return commands;
}

/** The repository's files that a gate runs. After a `cd` there is no telling. */
function scriptsOf(gate: string): string[] {
  const commands = commandsIn(gate);
  if (commands.some(([program]) => program === "cd")) return [];
  return commands
    .flatMap(([program = "", ...args]) => {
      if (!INTERPRETER.test(program)) return RELATIVE_PROGRAM.test(program) ? program : [];
      const first = args.find((arg) => !arg.startsWith("--")) ?? "";
      return SCRIPT.test(first) ? first : [];
    })
    .map(posix.normalize);
}

interface Outlook {
  readonly files: readonly string[];
  /** Whether the unit, or one that lands before it, may write a path. */
  mayWrite(path: string): boolean;
}

/** Why a gate that is red on the base would be so whatever its unit did. */
async function whyHopeless({ repo }: Context, reading: Reading, { files, mayWrite }: Outlook) {
  const output = await excerpt(reading.logPath, 4000);
  if (reading.result === "inconclusive") {
    const isOwnWord = commandsIn(reading.command).some(([program]) => output.includes(`: ${program}: command not`));
    // A tool that a package's script calls may be one that the plan installs.
    return reading.rc === 127 && !isOwnWord && mayWrite("package.json") ? undefined : reading.note;
  }
  for (const path of scriptsOf(reading.command).filter((path) => !mayWrite(path))) {
    if (files.includes(path)) {
      if (reading.rc === 126 && output.includes(`${path}: Permission denied`)) return `${path} is not executable`;
      continue;
    }
    // What git ignores is installed or built.
    const isBuilt = (await checkIgnore(repo, "--", path)).stdout !== "";
    if (!isBuilt) return `${path} does not exist, and neither this unit nor one that it needs owns it`;
  }
  return undefined;
}

interface Base {
  readonly commit: string;
  readonly files: readonly string[];
  readonly signal?: AbortSignal;
}

/** Runs each of a plan's gates once on the base, in a gauge cell. To fail there is right; to be unable to run is not. */
export async function tryGates(
  context: Context,
  units: readonly Proposed[],
  base: Base,
): Promise<Omit<Sketch, "units">> {
  const { commit, files, signal } = base;
  // What a brief asks for beyond its gates must not be set up before a person has approved it.
  const tried = units.filter(({ brief }) => keysBeyond(brief.header).length === 0);
  const gates = suiteGates(context, [...new Set(tried.flatMap(({ brief }) => brief.header.Gates))]);
  if (gates.length === 0) return { problems: [], notes: [] };
  const foreign = tried.find(({ brief }) => brief.header.Source)?.brief.header;
  const run = briefRun(context, foreign, context.layout.evidence(".plan", commit.slice(0, 12)), gates, signal);
  const readings = await context.executor.measure({ ...measurementOf(context, run, commit), commit, reruns: 0 });
  signal?.throwIfAborted();
  const setUp = readings.find(({ id, result }) => result !== "pass" && !gates.some((gate) => gate.id === id));
  if (setUp) {
    const log = context.layout.recorded(setUp.logPath);
    return { problems: [], notes: [`no gate was tried, since ${setUp.id} fails on the base; output in ${log}`] };
  }

  const headers = new Map(Array.from(context.ledger.floor().open, ([id, { header }]) => [id, header]));
  for (const { id, brief } of units) headers.set(id, brief.header);
  const needs = new Map(Array.from(headers, ([id, { Needs }]) => [id, Needs]));
  const [problems, notes]: [string[], string[]] = [[], []];
  for (const { id, brief } of tried) {
    const owns = [
      context.config.owns.shared,
      ...[...lineageOf(needs, id)].map((each) => headers.get(each)?.Owns ?? []),
    ];
    const mayWrite = (path: string) => owns.some((list) => ownership(list)(path));
    const red = readings.filter(({ command, result }) => result !== "pass" && brief.header.Gates.includes(command));
    if (red.length === 0) notes.push(`every gate of ${id} passes already, so none can show that its work is done`);
    for (const reading of red) {
      const why = await whyHopeless(context, reading, { files, mayWrite });
      if (why) problems.push(`unit ${id}: the gate "${reading.command}" cannot run: ${why}`);
    }
  }
  return { problems, notes };
}
