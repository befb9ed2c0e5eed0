import type { Factory, Thread } from "@flywheel-factory/controller";
import { Flags, type Interfaces } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { EXIT } from "../../exit-codes.js";
import { usage } from "../../fail.js";
import { named, note, optionalTask, repeated, session, workdir } from "../../flags.js";

const flags = {
  agent: Flags.boolean({ summary: "Have a fresh, read-only agent review it", exclusive: ["verdict", "dismiss"] }),
  panel: Flags.boolean({ summary: "One reviewer for each dimension", exclusive: ["verdict", "dismiss", "group"] }),
  group: named({
    summary: "Review a goal's units together, or tasks:a,b",
    helpValue: "GOAL",
    exclusive: ["verdict", "dismiss"],
  }),
  worker: named({ summary: "Who reviews (default: staffing.reviewer)", helpValue: "NAME" }),
  verdict: Flags.option({ summary: "Record your own review", options: ["pass", "correct", "reject"] as const })(),
  model: named({ summary: "Your model, for the record", helpValue: "MODEL", dependsOn: ["verdict"] }),
  dismiss: named({ summary: "Close this finding", helpValue: "ID", ...repeated, exclusive: ["verdict"] }),
  session,
  note,
  workdir,
};

const EXITS = {
  pass: EXIT.ok,
  none: EXIT.ok,
  correct: EXIT.error,
  incomplete: EXIT.inconclusive,
  crashed: EXIT.inconclusive,
};

export class Review extends BaseCommand {
  static override summary = "Review a unit's code, or show its review";
  static override description =
    "A blocker or major finding stops the pass until a later round resolves it, or someone other than its worker dismisses it. An agent's review exits 1 while one is open.";
  static override examples = [
    "flywheel review login --agent",
    'flywheel review login --dismiss login-r1-1 --session me --note "by design"',
    "flywheel review --group goal-1",
  ];
  static override args = { task: optionalTask };
  static override flags = flags;

  async run() {
    const { args, flags } = await this.parse(Review);
    if (!args.task === !flags.group)
      throw usage("name one unit, or one group", "flywheel review ID --agent, or flywheel review --group GOAL");
    const factory = await this.openAloud(flags.dir);
    if (flags.group) {
      const result = await factory.review.group(flags.group, { worker: flags.worker, signal: this.interruption() });
      process.exitCode = EXITS[result.verdict];
      return result;
    }
    const thread = await this.act(factory, args.task ?? "", flags);
    const open = thread.findings.filter(({ state }) => state === "open");
    const counts = [...new Set(open.map(({ severity }) => severity))].map(
      (name) => `${open.filter(({ severity }) => severity === name).length} ${name}`,
    );
    this.print(`review: ${thread.verdict} (${counts.join(", ") || "no open findings"})`);
    if (flags.agent || flags.panel) process.exitCode = EXITS[thread.verdict];
    return thread;
  }

  private async act(
    { review }: Factory,
    task: string,
    given: Interfaces.InferredFlags<typeof flags> & { dir: string },
  ): Promise<Thread> {
    const { agent, panel, worker, verdict, model, dismiss, session, note } = given;
    const workdir = given.workdir && this.path(given.workdir, given.dir);
    if (agent || panel) return review.byAgent(task, { panel, worker, workdir, signal: this.interruption() });
    if (!verdict && !dismiss) {
      const thread = review.thread(task);
      this.print(
        ...thread.findings.map(
          ({ id, state, severity, path, line_no, title }) =>
            `[${severity}] ${path}:${line_no} ${title} (${id}, ${state})`,
        ),
      );
      return thread;
    }
    if (!session) throw usage("a verdict must be signed", "add --session YOUR-NAME, or set FLYWHEEL_SESSION");
    if (verdict) return review.byPerson(task, { verdict, session, model, note, workdir, signal: this.interruption() });
    if (!note?.trim()) throw usage("a finding is dismissed with a reason", "add --note WHY");
    return review.dismiss(task, dismiss ?? [], { session, note });
  }
}
