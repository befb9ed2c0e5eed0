import { entryProblem, normaliseEntry } from "@flywheel-factory/brief/internal";
import type { Floor, Learning } from "@flywheel-factory/ledger";
import { numbered } from "@flywheel-factory/ledger/internal";
import { FactoryError } from "../../basics/error.js";
import { visible, visibleLine } from "../../basics/visible.js";
import type { RecordContext } from "../../record/context.js";
import { requireUnit } from "../../run/context.js";
import { SIGNALS } from "./history.js";
import { writeLearnings } from "./view.js";

const LONGEST = { title: 200, observed: 4000, evidence: 4000, ask: 4000 };
const MOST_PATHS = 50;

/** A new learning. Its scope is by default `flywheel`, or `project` if it has paths. A project's paths are by default its unit's owns. */
export type NewLearning = Pick<Learning, "severity" | keyof typeof LONGEST> &
  Partial<Pick<Learning, "task" | "scope" | "paths" | "signals" | "failure" | "session">>;

const usage = (problem: string, fix: string) => new FactoryError("usage", problem, fix);

function textOf(given: NewLearning, name: keyof typeof LONGEST): string {
  const text = name === "title" ? visibleLine(given[name]) : visible(given[name]);
  if (!text) throw usage(`the learning's ${name} is empty`, `give --${name} some text`);
  if (text.length <= LONGEST[name]) return text;
  throw usage(`the learning's ${name} is over ${LONGEST[name]} characters`, "shorten it, and name a file for the rest");
}

function checkedPaths(given: readonly string[]): string[] {
  const paths = [...new Set(given.map((path) => normaliseEntry(path.trim())))];
  if (paths.length > MOST_PATHS) throw usage(`a learning has at most ${MOST_PATHS} paths`, "name folders, as in src/");
  for (const path of paths) {
    const problem = entryProblem(path);
    if (problem) throw usage(`"${path.slice(0, 100)}" cannot be a learning's path: ${problem.why}`, problem.fix);
  }
  return paths;
}

function pathsOf({ scope, paths }: NewLearning, owns: readonly string[] = []): readonly string[] | undefined {
  if (scope === "flywheel") {
    if (paths?.length) throw usage("a flywheel learning goes to no unit, so it has no paths", "leave out --paths");
    return undefined;
  }
  const chosen = paths?.length ? checkedPaths(paths) : owns;
  if (chosen.some((path) => !path.startsWith("!"))) return chosen;
  throw usage("a project learning must concern some path", "give --paths ('**' is all), or a --task that owns some");
}

function signalsOf({ task, signals }: NewLearning): string[] | undefined {
  if (!signals?.length) return undefined;
  if (!task) throw usage("a signal belongs to a unit", "give --task");
  const unknown = signals.find((name) => !SIGNALS.includes(name));
  if (unknown !== undefined) throw usage(`there is no signal "${unknown}"`, `use ${SIGNALS.join(", ")}`);
  return [...new Set(signals)];
}

function failureOf({ learned }: Floor, start: string | undefined): string | undefined {
  if (start === undefined) return undefined;
  const [found, another] = learned.failures.filter(({ failure }) => start && failure.startsWith(start));
  if (found && !another) return found.failure;
  throw new FactoryError("not-found", `"${start}" does not name one failure`, "copy it from flywheel feedback");
}

/** Records a learning. Its number is taken under the ledger's lock. */
export async function addLearning(context: RecordContext, given: NewLearning): Promise<Learning> {
  const { task = "", scope = given.paths?.length ? "project" : "flywheel", severity, session } = given;
  const checked = {
    title: textOf(given, "title"),
    observed: textOf(given, "observed"),
    evidence: textOf(given, "evidence"),
    ask: textOf(given, "ask"),
    signals: signalsOf(given),
    paths: pathsOf({ ...given, scope }, task ? requireUnit(context, task).header.Owns : undefined),
    failure: failureOf(context.ledger.floor(), given.failure),
  };
  const [event] = await context.record(({ learned }) => [
    { task, kind: "learning", id: numbered("L", learned.learnings + 1), scope, severity, ...checked, session },
  ]);
  writeLearnings(context);
  return event as Learning;
}
