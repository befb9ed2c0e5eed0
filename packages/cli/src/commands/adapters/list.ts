import { BaseCommand } from "../../base-command.js";
import { columns } from "../../printers/columns.js";

export class AdaptersList extends BaseCommand {
  static override summary = "List the adapters, built in and from plugins";
  static override description = "A plugin that cannot be used is named, with the cause and the fix.";
  static override examples = ["flywheel adapters", "flywheel adapters --json"];

  async run() {
    const { entries, failed } = await this.catalogue((await this.parse(AdaptersList)).flags.dir);
    const adapters = entries.map(({ adapter: { name, capabilities }, ...about }) => ({ name, ...about, capabilities }));
    const rows = adapters.map(({ name, origin, package: from, version, capabilities }) => {
      const able = Object.entries(capabilities).flatMap(([capability, has]) => (has ? capability : []));
      return [name, from ? `${origin}: ${from}` : origin, version, able.join(" ") || "none"];
    });
    this.print(...columns([["ADAPTER", "ORIGIN", "VERSION", "CAPABILITIES"], ...rows]));
    this.print(...failed.flatMap(({ problem, fix }) => [`failed: ${problem}`, `  fix: ${fix}`]));
    return { adapters, failed: failed.map(({ name, named, ...failure }) => failure) };
  }
}
