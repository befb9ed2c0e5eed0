import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";

export class Node extends BaseCommand {
  static override summary = "Run attempts and gates for a factory on another machine";
  static override description =
    "Run it in a clone of the factory's repository. It runs whatever the server hands it, as you, until it is stopped, and then hands its jobs back. The server's password is read from FLYWHEEL_REMOTE_PASSWORD.";
  static override examples = ["flywheel node --url rediss://queue.example.com:6379 --slots 4"];
  static override enableJsonFlag = false;
  static override flags = {
    url: Flags.string({ summary: "The factory's remote.url", required: true, helpValue: "URL" }),
    pool: Flags.string({ summary: "The factory's remote.pool", default: "default", helpValue: "NAME" }),
    git: Flags.string({ summary: "The git remote that trees travel through", default: "origin", helpValue: "REMOTE" }),
    name: Flags.string({ summary: "A name that no other node has (default: the host's)", helpValue: "NAME" }),
    slots: Flags.integer({ summary: "How many jobs it runs at once", default: 1, min: 1, max: 256, helpValue: "N" }),
  };

  async run() {
    const { flags } = await this.parse(Node);
    const { openRepository } = await import("@flywheel-factory/workcell");
    const { loadRemote } = await import("../plugins/remote.js");
    const { serveNode } = await loadRemote((await openRepository(flags.dir)).root);
    await serveNode({
      ...flags,
      adapters: await this.adapters(flags.dir),
      signal: this.interruption(),
      onNotice: (line) => this.print(line),
    });
  }
}
