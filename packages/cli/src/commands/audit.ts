import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT, exitForError } from "../exit-codes.js";
import { usage } from "../fail.js";
import { named, note, optionalTask, session } from "../flags.js";

export class Audit extends BaseCommand {
  static override summary = "Measure passed units again in a new cell, and check their record";
  static override description =
    "The auditor is a session that neither planned, built, reviewed nor inspected the unit. Exits 5 on a nonconformance, which holds the units of that model.";
  static override examples = [
    "flywheel audit hello --session auditor-1",
    "flywheel audit --sample 0.2 --list",
    "flywheel audit hello --settle uphold",
  ];
  static override args = { task: optionalTask };
  static override flags = {
    sample: named({ summary: "Audit this share, from 0 to 1, of the units that have had no audit", helpValue: "RATE" }),
    seed: named({ summary: "The sample's seed (default: audit.seed)", helpValue: "TEXT", dependsOn: ["sample"] }),
    "first-article": Flags.boolean({ summary: "Audit the earliest unit of each model that has no conforming audit" }),
    wave: Flags.boolean({ summary: "Audit every passed or landed unit that has had no audit" }),
    list: Flags.boolean({ summary: "Only name the units" }),
    settle: Flags.option({
      summary: "Settle the unit's nonconformance: send it back to its worker, or overrule the audit",
      options: ["uphold", "dismiss"] as const,
      exclusive: ["list", "sample", "first-article", "wave"],
    })(),
    session,
    note,
    release: Flags.string({ hidden: true }),
    workdir: Flags.string({ hidden: true }),
  };

  async run() {
    const { args, flags } = await this.parse(Audit);
    if (flags.release !== undefined)
      throw usage("there is no audit --release", "to audit the units of a release: flywheel audit --wave");
    if (flags.workdir !== undefined)
      throw usage("there is no audit --workdir", "leave it out: an audit measures the snapshot that passed");
    const { task } = args;
    const [scope, another] = [
      task !== undefined && { task },
      flags.sample !== undefined && { sample: Number(flags.sample), seed: flags.seed },
      flags["first-article"] && ("first-article" as const),
      flags.wave && ("wave" as const),
    ].flatMap((each) => each || []);
    if (!scope || another)
      throw usage("say what to audit", "give one of TASK, --sample RATE, --first-article and --wave");

    const factory = await this.openAloud(flags.dir);
    const signed = { session: flags.session, note: flags.note };
    if (flags.settle && task !== undefined)
      return factory.settleAudit(task, { ...signed, verdict: flags.settle === "uphold" ? "upheld" : "dismissed" });
    if (flags.list) {
      const selection = await factory.selectAudits(scope);
      this.print(...selection.selected);
      return selection;
    }

    const result = await factory.audit(scope, { ...signed, signal: this.interruption() });
    const { selected, rate, seed, audits, skipped } = result;
    if (rate !== undefined) this.print(`sampled ${selected.length} at rate ${Number(rate.toFixed(4))}, seed ${seed}`);
    else if (selected.length === 0) this.print("nothing to audit");
    for (const { task, message, fix } of skipped)
      this.printAside(`${task} was not audited: ${message}`, ...(fix ? [`  fix: ${fix}`] : []));
    if (audits.some(({ verdict }) => verdict !== "conforms")) process.exitCode = EXIT.gauges;
    else if (skipped[0]) process.exitCode = exitForError(skipped[0].code);
    return result;
  }
}
