import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { argument } from "../flags.js";
import { countOf, findingLines, tallyLine } from "../printers/findings.js";

export class Lint extends BaseCommand {
  static override summary = "Check a brief";
  static override description = `Exits 1 if it has a problem. A small brief:

owns: hello.txt (new)
needs: none
gate: grep -q hello hello.txt

# TASK: Say hello

Write "hello" to hello.txt.

## Checks
The gate passes.`;
  static override examples = ["flywheel lint .flywheel/briefs/hello.txt"];
  static override args = { brief: argument("The brief's file") };
  static override flags = { probe: Flags.boolean({ summary: "Also run each gate on the base, in a cell" }) };

  async run() {
    const { args, flags } = await this.parse(Lint);
    const { lintFile } = await import("@flywheel-factory/controller");
    const path = this.path(args.brief, flags.dir);
    const findings = await lintFile(path, { dir: flags.dir, adapters: await this.adapters(flags.dir) });
    if (flags.probe && !findings.some(({ fatal }) => fatal)) {
      findings.push(...(await (await this.open(flags.dir)).probe(path, this.interruption())));
    }
    this.printAside(...findingLines(args.brief, findings), tallyLine(args.brief, findings));
    const problems = countOf(findings, "problem");
    if (problems > 0) process.exitCode = EXIT.error;
    return { brief: args.brief, problems, warnings: countOf(findings, "warning"), findings };
  }
}
