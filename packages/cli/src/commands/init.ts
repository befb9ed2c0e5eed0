import { Args, Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { summaryLines } from "../layers/summary-lines.js";
import { nextLines } from "../printers/after-init.js";

export class Init extends BaseCommand {
  static override summary = "Set up a factory in this repository";
  static override description =
    "Finds your agent and how the project is installed, built and tested, and runs none of them. Adds flywheel.md, what is missing under .flywheel/, and the layers of enforcement that you name. Your own config, hooks and settings are kept.";
  static override examples = [
    "flywheel init",
    "flywheel init --adapter claude --model haiku",
    "flywheel init --local --local-url http://localhost:8080/v1",
    "flywheel init --hooks --git-hooks",
  ];
  static override args = {
    model: Args.string({ description: "With --local, the server's model (default: its only one)", ignoreStdin: true }),
  };
  static override flags = {
    adapter: Flags.string({
      summary: "The first worker's adapter (default: the first of claude, opencode, codex and pi on PATH)",
      helpValue: "NAME",
    }),
    model: Flags.string({ summary: "The first worker's model", helpValue: "MODEL" }),
    local: Flags.boolean({
      summary: "Set up a worker that runs OpenCode on an OpenAI-compatible server",
      exclusive: ["adapter"],
    }),
    "local-url": Flags.string({
      summary: "That server's address (default: http://localhost:11434/v1)",
      helpValue: "URL",
      dependsOn: ["local"],
    }),
    force: Flags.boolean({ summary: "Write a new config, and keep the old one as config.json.bak" }),
    track: Flags.boolean({
      summary: "Let git see the config, the briefs and flywheel.md (the default)",
      exclusive: ["ignore"],
    }),
    ignore: Flags.boolean({ summary: "Keep flywheel.md and all of .flywheel/ out of git" }),
    hooks: Flags.boolean({ summary: "Add Claude Code hooks: no stop while work is unjudged, and a session log" }),
    "git-hooks": Flags.boolean({
      summary: "Add git hooks: a commit names its unit, and a push needs that unit's pass",
    }),
    ci: Flags.boolean({ summary: "Add a GitHub workflow that verifies the ledger" }),
    "agents-md": Flags.boolean({ summary: "Add a block to AGENTS.md that tells agents about the factory" }),
  };

  async run() {
    const { args, flags } = await this.parse(Init);
    if (args.model !== undefined && (!flags.local || flags.model)) {
      throw usage(
        `"${args.model}" is more than this command takes`,
        "give a folder with --dir, and a model with --model",
      );
    }
    const { initFactory } = await import("@flywheel-factory/controller");
    const result = await initFactory({
      ...flags,
      model: args.model ?? flags.model,
      localUrl: flags["local-url"],
      adapters: await this.adapters(flags.dir),
    });
    this.print(
      ...result.pieces.map(({ path, added, from }) =>
        from ? `restored: ${path} from ${from}` : `${added ? "added" : "present"}: ${path}`,
      ),
    );
    const { installLayers, layerStates } = await import("../layers/index.js");
    const { pieces, notes } = installLayers(result.root, flags);
    const warnings = [...result.warnings, ...notes];
    const summary = { ...result.summary, layers: layerStates(result.root) };
    this.print(...pieces.map(({ path, state }) => `${state}: ${path}`));
    this.print(...warnings.map(({ problem, fix }) => `note: ${problem}; ${fix}`));
    for (const { language, packageManager, folder } of result.found) {
      this.print(`found: ${language}${folder === "." ? "" : ` in ${folder}/`}, with ${packageManager}`);
    }
    this.print(...summaryLines(summary));
    this.print(...nextLines(result));
    const ofLayers = pieces.map(({ path, state }) => ({ path, added: state !== "present" }));
    return { ...result, pieces: [...result.pieces, ...ofLayers], warnings, summary };
  }
}
