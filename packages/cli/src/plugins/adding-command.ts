import { BaseCommand } from "../base-command.js";
import { rootOf } from "./catalogue.js";
import { findPlugins } from "./find.js";
import type { Entry, ForgeEntry } from "./load.js";

/** A command that adds one of the user's plugins. */
export abstract class AddingCommand extends BaseCommand {
  protected async report(verb: string, entry: Entry | ForgeEntry, dir: string) {
    const plugin = { origin: entry.origin, package: entry.package, version: entry.version };
    const [kind, key, { name }] =
      "forge" in entry ? ["forge", "ship.forge", entry.forge] : ["adapter", "adapter", entry.adapter];
    this.print(`${verb} ${[plugin.package, plugin.version].filter(Boolean).join(" ")}: the ${kind} ${name}`);
    if (findPlugins(await rootOf(dir)).find((each) => each.package === plugin.package)?.origin === "repository") {
      this.print("note: this repository depends on that package too, and here its own copy is used");
    }
    this.print(`next: flywheel config set ${key} ${name}`);
    return { name, ...plugin };
  }
}
