import { relative } from "node:path";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";

export class SkillsInstall extends BaseCommand {
  static override summary = "Put flywheel's skills where coding agents look for them";
  static override description =
    "Writes .agents/skills/ for Codex, OpenCode, pi and Gemini CLI, and .claude/skills/ for Claude Code. Run it again after an upgrade. A skill that you have edited is left as it is.";
  static override examples = ["flywheel skills install", "flywheel skills install --global"];
  static override flags = { global: Flags.boolean({ summary: "Install in your home folder, for every repository" }) };

  async run() {
    const { flags } = await this.parse(SkillsInstall);
    const { installSkills } = await import("../../skills/install-skills.js");
    const { skillFolders } = await import("../../skills/skill-folders.js");
    const skills = installSkills(skillFolders(flags));
    for (const { path, state } of skills) this.print(`${state.padEnd(7)} ${flags.global ? path : relative(".", path)}`);
    if (skills.some(({ state }) => state === "kept"))
      this.print("a file that was kept has changes of yours; to take this version's, move it away and run this again");
    return { skills };
  }
}
