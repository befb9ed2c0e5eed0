import type { Landing } from "@flywheel-factory/controller";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { fail, usage } from "../fail.js";
import { named, note, onto, optionalTask, session } from "../flags.js";

export class Land extends BaseCommand {
  static override summary = "Land a passed unit, or all of them";
  static override description =
    "Exits 6 if one has not passed, conflicts, fails on the tip, or would overwrite your files.";
  static override examples = [
    "flywheel land --all",
    "flywheel land hello --merge",
    "flywheel land hello --commit HEAD",
    'flywheel land hello --commit HEAD --exception "the gate needs a GPU" --session lead',
  ];
  static override args = { task: optionalTask };
  static override flags = {
    all: Flags.boolean({
      summary: "Land every passed unit through the queue",
      exactlyOne: ["all", "merge", "commit", "correct"],
    }),
    merge: Flags.boolean({ summary: "Merge it with the tip, measure that tree and move the branch" }),
    commit: named({ summary: "Record a commit that you made of its work", helpValue: "SHA" }),
    exception: named({ summary: "Why that commit may land with no pass", helpValue: "TEXT", dependsOn: ["commit"] }),
    correct: named({ summary: "Record that it landed as another commit", helpValue: "SHA", dependsOn: ["reason"] }),
    reason: named({ summary: "Why the record is corrected", helpValue: "TEXT", dependsOn: ["correct"] }),
    onto,
    note,
    session,
  };

  async run() {
    const { args, flags } = await this.parse(Land);
    const { task } = args;
    if (!task === !flags.all) throw usage(task ? "--all takes no unit" : "TASK is missing", "flywheel land --help");
    const announced = new Set<string>();
    const factory = await this.open(flags.dir, {
      onEvent: (event) => {
        if (event.kind === "landed" || event.kind === "land_corrected") announced.add(event.task);
        this.printEvent(event);
      },
    });
    const report = ({ task, result, commit, reason, fix, leftovers }: Landing) => {
      if (leftovers) this.print(`${task}: edits made in its cell after it passed are kept at ${leftovers}`);
      if (result !== "landed")
        fail("land", { code: "refused", rule: result, message: `${task} did not land: ${reason}`, fix });
      else if (!announced.has(task)) this.print(`${task} already landed ${commit}`);
    };

    const options = { ...flags, signal: this.interruption() };
    if (!task) {
      const landings = await factory.landAll(options);
      if (landings.length === 0) this.print("no unit waits to land");
      landings.forEach(report);
      return { landings };
    }
    const { commit, correct, reason = "" } = flags;
    let landing: Landing;
    if (correct) landing = await factory.correctLanding(task, { ...flags, commit: correct, reason });
    else if (commit) landing = await factory.landByCommit(task, { ...flags, commit });
    else landing = await factory.landByMerge(task, options);
    report(landing);
    return landing;
  }
}
