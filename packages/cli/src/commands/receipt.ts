import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { safeJson } from "@flywheel-factory/tui";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { named, task } from "../flags.js";

/** A slip in `--out` must not cost a brief or the ledger. */
function mayReplace(path: string): boolean {
  if (!existsSync(path)) return true;
  const stats = statSync(path);
  return stats.isFile() && (stats.size === 0 || readFileSync(path).includes('"flywheel_receipt":'));
}

export class Receipt extends BaseCommand {
  static override summary = "Write what a colleague needs to trust one landed commit";
  static override description =
    "The brief, and every reading and verdict with its place in the chain, as JSON. flywheel verify --receipt checks it in another clone.";
  static override examples = ["flywheel receipt login --out login.json"];
  static override enableJsonFlag = false;
  static override args = { task };
  static override flags = { out: named({ summary: "Write it here, and not to stdout", helpValue: "FILE" }) };

  async run() {
    const { args, flags } = await this.parse(Receipt);
    const out = flags.out && resolve(flags.out);
    if (out && !mayReplace(out)) throw usage(`${out} exists, and is not a receipt`, "name another file");
    const { receipt, remarks } = await (await this.open(flags.dir)).receipt(args.task);
    const text = safeJson(receipt, 2);
    if (out) {
      (await import("@flywheel-factory/controller")).replaceFile(out, `${text}\n`);
      this.print(`wrote ${out}: ${args.task} landed as ${receipt.landing.commit}, in ${receipt.lines.length} lines`);
    } else this.log("%s", text);
    this.printAside(
      ...remarks.map((remark) => `note: ${remark}`),
      "Send the ledger too, with flywheel ledger push. In the other clone: flywheel verify --receipt FILE",
      "A receipt does not prove:",
      ...receipt.does_not_prove.map((limit) => `  ${limit}`),
    );
  }
}
