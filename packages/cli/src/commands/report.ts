import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Errors, Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { named, timeFrom } from "../flags.js";
import { inboxLines } from "../printers/inbox.js";

const since = Flags.custom<Date | "all">({
  helpValue: "TIME",
  async parse(text) {
    if (text === "all") return text;
    const now = new Date();
    const moment = await timeFrom(now, text, -1);
    if (moment && moment <= now) return moment;
    if (moment) throw new Errors.CLIError(`failed: ${text} is still to come`);
    throw new Errors.CLIError(`failed: "${text}" must be a time such as 12h, 22:00 or 2027-01-31, or all`);
  },
});

function writePage(path: string, page: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    const isOther = old?.isFile() && old.size > 0 && !/\.html?$/i.test(path);
    if (isOther && !/^<!doctype html/i.test(readFileSync(path).toString("utf8", 0, 20)))
      throw new Error("it holds something other than a page");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page);
  } catch (error) {
    throw usage(
      `cannot write ${path}: ${(error as Error).message}`,
      "name another file: flywheel report --html report.html",
    );
  }
}

export class Report extends BaseCommand {
  static override summary = "Sum up the last drive: what needs you, what landed, what was caught, what it cost";
  static override examples = ["flywheel report", "flywheel report --html night.html", "flywheel report --since 7d"];
  static override flags = {
    since: since({ summary: "Start here instead: 12h, 22:00, 2027-01-31, or all" }),
    markdown: Flags.boolean({ summary: "Print it as Markdown", exclusive: ["json"] }),
    html: named({ summary: "Write it as one page, with the timeline and the diffs", helpValue: "FILE" }),
  };

  async run() {
    const { flags } = await this.parse(Report);
    const factory = await this.open(flags.dir);
    const { diffs, ...report } = await factory.report({ since: flags.since, diffs: flags.html !== undefined });
    const { reportLines, reportMarkdown, reportPage } = await import("@flywheel-factory/tui/report");
    if (flags.html) writePage(flags.html, reportPage({ ...report, diffs }));
    if (flags.markdown) this.printText(reportMarkdown(report));
    else if (flags.html) this.print(`wrote ${flags.html}`);
    else for (const line of reportLines(report, inboxLines)) this.print(line);
    return report;
  }
}
