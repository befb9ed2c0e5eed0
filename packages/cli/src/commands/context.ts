import { showSpend } from "@flywheel-factory/tui";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { actionLine } from "../printers/action.js";
import { columns } from "../printers/columns.js";
import { countsLine } from "../printers/counts.js";
import { learningLines } from "../printers/feedback.js";
import { goalLines } from "../printers/goals.js";
import { titled } from "../printers/titled.js";

export class Context extends BaseCommand {
  static override summary = "Show what a new lead needs to take over";
  static override description =
    "Staff, goals, what is in flight, what waits and why, the next actions and recent notes.";
  static override examples = ["flywheel context", "flywheel context --role inspector --json"];
  static override flags = {
    role: Flags.string({
      summary: "Show only the work of a planner, worker or inspector",
      default: "lead",
      helpValue: "ROLE",
    }),
    learnings: Flags.integer({ summary: "How many learnings to show", default: 5, min: 0, helpValue: "N" }),
    notes: Flags.integer({ summary: "How many notes to show", default: 5, min: 0, helpValue: "N" }),
  };

  async run() {
    const { flags } = await this.parse(Context);
    const takeover = await (await this.open(flags.dir)).context(flags);
    const { counts, spend, staff, goals, in_flight, waiting, next, notes } = takeover;
    const sections = {
      staff: columns(staff.map(({ role, session, model, since }) => [role, session, model, `since ${since}`])),
      goals: goalLines(goals),
      "in flight": columns(
        in_flight.map(({ id, attempt, status, model, session }) => [id, attempt, status, model, session]),
      ),
      waiting: waiting.map(actionLine),
      next: next.map(actionLine),
      learnings: learningLines(takeover.learnings),
      notes: notes.map(
        ({ ts, task, session, note }) => `${[ts, task, session && `by ${session}`].filter(Boolean).join(" ")}: ${note}`,
      ),
    };
    this.print(Object.keys(counts).length > 0 ? countsLine(counts) : "no units yet", `cost: ${showSpend(spend)}`);
    for (const [title, lines] of Object.entries(sections)) {
      for (const line of titled(title, lines)) this.print(line);
    }
    return takeover;
  }
}
