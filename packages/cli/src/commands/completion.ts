import { text } from "node:stream/consumers";
import { plain } from "@flywheel-factory/tui";
import { Args, Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { candidates } from "../completion/candidates.js";
import { SCRIPTS } from "../completion/scripts.js";

export class Completion extends BaseCommand {
  static override summary = "Print the script that completes commands, flags and units in your shell";
  static override description = "Save it once. It asks flywheel at each Tab, so it stays right after an upgrade.";
  static override examples = ["flywheel completion bash >> ~/.bashrc", "flywheel completion zsh >> ~/.zshrc"];
  static override enableJsonFlag = false;
  static override args = {
    shell: Args.string({ description: "Your shell", options: Object.keys(SCRIPTS), required: true, ignoreStdin: true }),
  };
  static override flags = { answer: Flags.boolean({ hidden: true }) };

  async run() {
    const { args, flags } = await this.parse(Completion);
    if (!flags.answer) return this.printText(SCRIPTS[args.shell as keyof typeof SCRIPTS]);
    const words = (await text(process.stdin)).split("\0").slice(0, -1);
    const found = await candidates(this.config, words, async (dir) =>
      [...(await this.read(dir)).floor().open.values()].map(({ id, status }) => [id, status]),
    );
    for (const [word, description = ""] of found) this.log("%s\t%s", plain(word), plain(description));
  }
}
