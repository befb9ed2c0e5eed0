import { join } from "node:path";
import { type Brief, type Finding, lintBrief, readBrief, taskIdProblem } from "@flywheel-factory/brief";
import { type Draft, isClosed, type Unit } from "@flywheel-factory/ledger";
import { unmeasurable } from "@flywheel-factory/ledger/internal";
import { listFiles } from "@flywheel-factory/workcell/internal";
import { quote } from "shell-quote";
import type { Context } from "../context.js";
import type { Hold } from "../decide/actions.js";
import { troubleOf } from "../error.js";
import { type Entry, listBriefs } from "../stations/brief-folder.js";
import { keepBrief } from "../stations/briefs.js";

/** A brief that is new, or has changed, in `.flywheel/briefs/`. */
export interface Arrival {
  readonly task: string;
  readonly path: string;
  readonly brief?: Brief;
  readonly findings: readonly Finding[];
  /** Why it will not run. */
  readonly refusal?: Hold;
  /** Set when its unit has already run, so that the edit has no effect. */
  readonly ignored?: Hold;
}

/** Watches the briefs folder by polling, since file events are lost on network and container mounts. */
export function openIntake(context: Context) {
  const taken = new Map<string, string>();
  const refusals = new Map<string, Hold>();
  let glimpsed: Map<string, Entry> | undefined;

  return {
    /** The briefs in the folder that will not run as they stand. */
    refusals: refusals as ReadonlyMap<string, Hold>,

    size: () => glimpsed?.size ?? 0,

    /** Whether a file was still being written at the last look. */
    unsettled: () => [...(glimpsed ?? [])].some(([task, { stamp }]) => taken.get(task) !== stamp),

    /** After the first look, a file counts only once it has stayed the same between two looks. */
    async look(revision: string): Promise<Arrival[]> {
      const entries = listBriefs(context.layout.briefs);
      const ready = [...entries].filter(
        ([task, { stamp }]) => taken.get(task) !== stamp && (glimpsed ?? entries).get(task)?.stamp === stamp,
      );
      glimpsed = entries;
      for (const task of [...taken.keys()].filter((each) => !entries.has(each))) {
        taken.delete(task);
        refusals.delete(task);
      }
      if (ready.length === 0) return [];

      const files = await listFiles(context.repo, revision);
      return ready.flatMap(([task, entry]) => {
        const arrival = receive(context, task, entry, files);
        taken.set(task, entry.stamp);
        if (arrival?.refusal) refusals.set(task, arrival.refusal);
        else refusals.delete(task);
        return arrival ?? [];
      });
    },
  };
}

export type Intake = ReturnType<typeof openIntake>;

function receive(context: Context, task: string, { name, twin }: Entry, files: readonly string[]): Arrival | undefined {
  const path = context.layout.recorded(join(context.layout.briefs, name));
  const unit = context.ledger.floor().unit(task);
  const begun = unit && (unit.attempt || unit.status !== "planned");
  const refuse = (reason: string, fix?: string) =>
    begun ? undefined : { task, path, findings: [], refusal: { reason, fix } };

  const badId = taskIdProblem(task);
  if (badId) return refuse(badId, `rename ${path}`);
  if (twin) return refuse(`${twin} and ${name} are both the brief of ${task}`, "delete or rename one of them");
  let brief: Brief;
  try {
    brief = readBrief(join(context.layout.briefs, name));
  } catch (error) {
    return refuse(troubleOf(error).message, troubleOf(error).fix);
  }

  if (begun) {
    if (unit.imported || brief.sha256 === unit.brief.sha256 || path !== unit.brief.path) return undefined;
    const reason = `${path} has changed since ${task} was started, and the change is not used`;
    return { task, path, findings: [], ignored: { reason, fix: toPutInForce(unit) } };
  }
  const findings = lintBrief(brief, { files, kinds: context.config.lint.kinds });
  return { task, path, brief, findings, refusal: refusalOf(path, findings) };
}

function toPutInForce(unit: Unit): string {
  if (isClosed(unit)) return "give new work a new file name";
  const stopped = unit.status === "finished" ? unmeasurable(unit) : ["blocked", "rejected"].includes(unit.status);
  return `to use it: ${stopped ? `flywheel retry ${unit.id}` : `flywheel log --task ${unit.id} --kind amended`}`;
}

/** Why a brief with these findings cannot be measured, if it cannot. */
export function refusalOf(path: string, findings: readonly Finding[]): Hold | undefined {
  const fatal = findings.filter((finding) => finding.fatal);
  if (fatal.length === 0) return undefined;
  const reason = `${path} cannot be measured: ${fatal.map(({ message }) => message).join("; ")}`;
  return { reason, fix: fatal.length === 1 ? fatal[0]?.fix : `flywheel lint ${quote([path])} gives the fix for each` };
}

/** Plans the briefs that can run. One whose unit has not begun is simply put in force again. */
export async function admit(context: Context, arrivals: readonly Arrival[], base: string): Promise<void> {
  const good = arrivals.flatMap(({ task, path, brief, refusal }) =>
    brief && !refusal ? { task, ...keepBrief(context, join(context.layout.root, path), brief) } : [],
  );
  if (good.length === 0) return;
  await context.record((floor) =>
    good.flatMap((fields): Draft[] => {
      const unit = floor.unit(fields.task);
      if (!unit) return [{ kind: "planned", ...fields, persona: "planner", base, session: "drive" }];
      const edited = unit.brief.sha256 !== fields.sha256 || unit.brief.path !== fields.brief;
      return edited && unit.status === "planned" ? [{ kind: "amended", ...fields, session: "drive" }] : [];
    }),
  );
}
