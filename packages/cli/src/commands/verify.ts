import type { ReceiptItem, RerunPlan } from "@flywheel-factory/controller";
import { plain } from "@flywheel-factory/tui";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { usage } from "../fail.js";
import { named, optionalArgument } from "../flags.js";

export class Verify extends BaseCommand {
  static override summary = "Check the ledger: its chain, its anchor and the rules";
  static override description =
    "Reads the ledger and its ref, and nothing else. With no arguments it checks everything. With --receipt it holds a receipt against the ref and git, in any clone. Exits 6 on a violation, and 8 if something could not be checked.";
  static override examples = [
    "flywheel verify",
    "flywheel verify login --shipped",
    "flywheel verify --log",
    "flywheel verify --receipt login.json --rerun",
  ];
  static override strict = false;
  static override args = { task: optionalArgument("Units to put to the rules") };
  static override flags = {
    all: Flags.boolean({ summary: "Put every unit to the rules" }),
    log: Flags.boolean({ summary: "Check the chain; given alone, check only that" }),
    shipped: Flags.boolean({ summary: "Also require that each unit has passed or landed" }),
    receipt: named({
      summary: "Check this receipt",
      helpValue: "FILE",
      relationships: [{ type: "none", flags: ["all", "log", "shipped"] }],
    }),
    rerun: Flags.boolean({ summary: "Also run the receipt's gates again, in a clean cell", dependsOn: ["receipt"] }),
  };

  async run() {
    const { argv, flags } = await this.parse(Verify);
    if (flags.receipt !== undefined) {
      if (argv.length > 0) throw usage("a receipt names its own unit", "flywheel verify --receipt FILE");
      return this.#receipt(this.path(flags.receipt, flags.dir), flags.dir, flags.rerun);
    }
    const everything = flags.all || (argv.length === 0 && (flags.shipped || !flags.log));
    const record = await this.read(flags.dir);
    const result = await record.verify({ tasks: everything ? undefined : argv.map(String), shipped: flags.shipped });
    this.#report(result.items);
    if (result.items.some(({ rule, pass }) => rule === "T10" && !pass))
      this.print("fix: flywheel ledger restore rebuilds it from git, and keeps this file");
    return result;
  }

  async #receipt(file: string, dir: string, rerun: boolean) {
    const { verifyReceipt } = await import("@flywheel-factory/controller");
    const onRerun = ({ commit, commands, warning }: RerunPlan) => {
      const lines = [
        `running in a clean cell at ${commit}, after installing its dependencies:`,
        ...commands.map(({ id, command }) => `  ${id}: ${command}`),
        ...(warning ? [`warning: ${warning}`] : []),
      ];
      // Not through the logger, which --json silences.
      console.error(lines.map(plain).join("\n"));
    };
    const result = await verifyReceipt({ dir, file, rerun, onRerun, signal: rerun ? this.interruption() : undefined });
    this.#report(result.items);
    for (const gate of result.landing?.gates ?? []) this.print(`gate: ${gate}`);
    for (const remark of result.remarks) this.print(`note: ${remark}`);
    for (const fix of new Set(result.items.flatMap(({ fix }) => fix ?? []))) this.print(`fix: ${fix}`);
    this.print("A receipt does not prove:", ...result.does_not_prove.map((limit) => `  ${limit}`));
    return result;
  }

  #report(items: readonly ReceiptItem[]): void {
    for (const { task, rule, pass, inconclusive, reason } of items) {
      this.print(`${pass ? "PASS" : inconclusive ? "INCONCLUSIVE" : "FAIL"} ${task || "ledger"} ${rule}: ${reason}`);
    }
    const failed = items.filter(({ pass }) => !pass);
    if (failed.length > 0)
      process.exitCode = failed.every((item) => item.inconclusive) ? EXIT.inconclusive : EXIT.refused;
  }
}
