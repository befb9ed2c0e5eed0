import { BaseCommand } from "../../base-command.js";
import { rootOf } from "../../plugins/catalogue.js";
import { declaredIn, userPlugins } from "../../plugins/find.js";
import { installation } from "../../plugins/installed.js";
import { columns } from "../../printers/columns.js";

export class PluginsList extends BaseCommand {
  static override summary = "List the repository's plugins and yours, without loading them";
  static override description = "flywheel adapters shows whether they work.";
  static override examples = ["flywheel plugins list"];

  async run() {
    const root = await rootOf((await this.parse(PluginsList)).flags.dir);
    const sources = [...(root ? declaredIn(root, "repository") : []), ...userPlugins()];
    const plugins = sources.map((source) => ({
      package: source.package,
      origin: source.origin,
      ...installation(source),
    }));
    const rows = plugins.map((each) => [each.package, each.version, each.origin, each.path ?? "not installed"]);
    if (rows.length === 0) this.print("no plugins; add one with flywheel plugins install NAME");
    else this.print(...columns([["PACKAGE", "VERSION", "ORIGIN", "PATH"], ...rows]));
    return plugins;
  }
}
