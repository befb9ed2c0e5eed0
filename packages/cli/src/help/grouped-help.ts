import { CommandHelp, Help } from "@oclif/core";
import { everyDay, groups } from "./groups.js";

/** oclif's page says the summary again at the head of the description. */
class CommandPage extends CommandHelp {
  protected override description(): string | undefined {
    return this.command.description && this.wrap(this.command.description);
  }
}

/** Lists the commands by what a user is doing, and not by the alphabet. */
export class GroupedHelp extends Help {
  protected override CommandHelpClass = CommandPage;

  override showHelp(argv: string[]): Promise<void> {
    this.opts.all = argv.includes("--all");
    return super.showHelp(argv);
  }

  protected override async showRootHelp(): Promise<void> {
    const shown = this.opts.all ? groups : { Commands: everyDay };
    const width = Math.max(...Object.values(shown).flatMap((names) => names.map(({ length }) => length)));
    const rowOf = (name: string) => [
      name.padEnd(width),
      this.config.findCommand(name)?.summary ?? this.config.findTopic(name)?.description,
    ];
    const sections = Object.entries(shown).map(([title, names]) =>
      this.section(title.toUpperCase(), this.renderList(names.map(rowOf), { indentation: 2, spacer: "\n" })),
    );
    this.log(
      [
        this.config.pjson.description,
        this.section("USAGE", "$ flywheel COMMAND [--dir DIR] [--json]\n$ flywheel COMMAND --help"),
        ...sections,
        ...(this.opts.all ? [] : ["flywheel --help --all lists the rest."]),
      ].join("\n\n"),
    );
  }
}
