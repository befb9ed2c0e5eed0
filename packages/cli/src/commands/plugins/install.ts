import { existsSync } from "node:fs";
import { usage } from "../../fail.js";
import { argument, named, repeated } from "../../flags.js";
import { AddingCommand } from "../../plugins/adding-command.js";
import { installPlugin } from "../../plugins/user-store.js";

/** What npm reads as a path. A bare name is a package, even if a folder here has it. */
const PATH = /^(?:file:(?!\/\/)(.+)|([./].*|[^:@]+\.(?:tgz|tar|tar\.gz)))$/s;

export class PluginsInstall extends AddingCommand {
  static override summary = "Install a plugin for all of your repositories, or upgrade it";
  static override description = "Uses your npm. A plugin runs with your rights, outside the sandbox.";
  static override examples = [
    "flywheel plugins install flywheel-adapter-acme",
    "flywheel plugins install ./flywheel-adapter-acme-1.0.0.tgz",
  ];
  static override args = { package: argument("A name, tarball, folder or git URL") };
  static override flags = {
    with: named({ summary: "A package that it needs and no registry has", helpValue: "PACKAGE", ...repeated }),
  };

  async run() {
    const { args, flags } = await this.parse(PluginsInstall);
    const specOf = (given: string) => {
      if (!given.trim()) throw usage("PACKAGE is empty", "flywheel plugins install --help");
      const [, prefixed, path = prefixed] = PATH.exec(given) ?? [];
      // npm would take FOLDER/NAME for a repository on GitHub.
      if (path === undefined) return /^[^@].*\//.test(given) && existsSync(given) ? this.path(given, ".") : given;
      if (existsSync(this.path(path, flags.dir))) return this.path(path, flags.dir);
      throw usage(`there is nothing at ${path}`, "check the path");
    };
    const plugin = await installPlugin(specOf(args.package), (flags.with ?? []).map(specOf), this.interruption());
    return this.report("installed", plugin, flags.dir);
  }
}
