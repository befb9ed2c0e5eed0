import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type LogEntry, parseLogEntries } from "@flywheel-factory/controller";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { named, note, session } from "../flags.js";
import { findingLines } from "../printers/findings.js";

export class Log extends BaseCommand {
  static override summary = "Record a plan, an amendment, a withdrawal or a note";
  static override description = "Readings, verdicts and landings come only from validate, inspect and land.";
  static override examples = [
    "flywheel log --task hello --kind planned --brief .flywheel/briefs/hello.txt",
    'flywheel log --task hello --kind withdrawn --note "no longer wanted"',
    `echo '{"kind": "note", "note": "back at nine"}' | flywheel log --json -`,
  ];
  static override enableJsonFlag = false;
  static override flags = {
    task: named({ summary: "The unit's id", helpValue: "ID" }),
    kind: named({ summary: "One of planned, amended, withdrawn and note", helpValue: "KIND" }),
    brief: named({ summary: "The brief's file (default: .flywheel/briefs/ID.txt)", helpValue: "FILE" }),
    base: named({ summary: "Where a unit built by hand is counted from (default: HEAD)", helpValue: "REF" }),
    goal: named({ summary: "The goal that a planned unit serves", helpValue: "ID" }),
    model: named({ summary: "The model that wrote the brief", helpValue: "MODEL" }),
    replan: Flags.boolean({ summary: "Start over a unit that has already run" }),
    json: named({
      summary: "Read the events as JSON from a file, or from - for stdin; all are recorded or none",
      helpValue: "FILE",
      exclusive: ["task", "kind", "brief", "base", "goal", "model", "replan", "note"],
    }),
    // The Go flywheel's flags for readings and landings parse, so that the answer can name the command to use.
    ...Object.fromEntries(
      ["attempt", "rc", "reason", "verdict", "commit"].map((name) => [name, Flags.string({ hidden: true })]),
    ),
    session,
    note,
  };

  async run() {
    const { dir, json, kind, goal, session, ...fields } = (await this.parse(Log)).flags;
    if (!json && !kind) throw usage("log needs --kind or --json", "flywheel log --help");
    const entries = kind
      ? [{ kind, goal_id: goal, ...fields }]
      : await readEntries(json === "-" ? undefined : this.path(`${json}`, dir));
    const factory = await this.openAloud(dir);
    const logged = await factory.log(
      entries.map((entry) => ({
        session,
        ...entry,
        brief: typeof entry.brief === "string" ? this.path(entry.brief, dir) : entry.brief,
      })),
    );
    for (const { event, findings } of logged)
      if ("brief" in event) this.printAside(...findingLines(event.brief, findings));
  }
}

async function readEntries(path: string | undefined): Promise<LogEntry[]> {
  if (path && !existsSync(path)) throw usage(`${path} is missing`, "give a file of events, or - for stdin");
  // One byte past the limit is enough to refuse the input.
  const entries = parseLogEntries(
    await buffer(createReadStream(path ?? "", { fd: path ? undefined : 0, end: 16 * 1024 * 1024 })),
  );
  if (entries.length === 0) throw usage("the input has no event", "flywheel log --help");
  return entries;
}
