import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { exitForError, exitForFinish } from "../exit-codes.js";
import { duration, named, notify, session, task, workdir } from "../flags.js";
import { runWarnings } from "../run-warnings.js";

export class Run extends BaseCommand {
  static override summary = "Run one attempt on a unit, in the foreground";
  static override description =
    "A unit runs where it last ran, and a new one in the main checkout unless you give --worktree. Exits 3 if the agent stays silent, 7 if it stalls, and 4 on any other unclean finish.";
  static override examples = ["flywheel run hello --worktree", "flywheel run hello --resume --delta fix.txt"];
  static override args = { task };
  static override flags = {
    worktree: Flags.boolean({ summary: "Run in a cell of its own" }),
    base: named({ summary: "Where a new cell starts (default: where a drive would start it)", helpValue: "REF" }),
    workdir,
    resume: Flags.boolean({ summary: "Go on in the agent's last session, with what failed" }),
    delta: named({
      summary: "Further instructions (with --resume, briefs/ID.delta.txt by default)",
      helpValue: "FILE",
    }),
    worker: named({ summary: "A worker from the config (default: the first)", helpValue: "NAME" }),
    model: named({ summary: "Use this model instead of the worker's", helpValue: "MODEL" }),
    "allow-overlap": Flags.boolean({ summary: "Run although a unit in flight owns the same paths" }),
    "start-timeout": duration({ summary: "How long the agent may stay silent at first (default: its stall_timeout)" }),
    session,
    notify,
  };

  async run() {
    const { args, flags } = await this.parse(Run);
    const factory = await this.openAloud(flags.dir);
    const tell = async (ending: { attempt?: string; reason: string }, exit: number) => {
      if (flags.notify) this.printAside(...(await factory.notify(flags.notify, { ...ending, task: args.task, exit })));
    };
    this.printAside(...runWarnings(factory, args.task).map((warning) => `warning: ${warning}`));
    const finished = await factory
      .run(args.task, {
        ...flags,
        delta: flags.delta && this.path(flags.delta, flags.dir),
        workdir: flags.workdir && this.path(flags.workdir, flags.dir),
        allowOverlap: flags["allow-overlap"],
        startTimeoutMs: flags["start-timeout"],
        onWarning: (warning) => this.printAside(`warning: ${warning}`),
        signal: this.interruption(),
      })
      .catch(async (error) => {
        await tell({ reason: "refused" }, exitForError(error?.code));
        throw error;
      });
    const exit = exitForFinish(finished.reason);
    await tell(finished, exit);
    process.exitCode = exit;
    return finished;
  }
}
