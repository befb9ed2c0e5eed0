import auditor from "../../../../../skills/flywheel-auditor/SKILL.md";
import director from "../../../../../skills/flywheel-director/SKILL.md";
import inspector from "../../../../../skills/flywheel-inspector/SKILL.md";
import planner from "../../../../../skills/flywheel-planner/SKILL.md";
import reviewer from "../../../../../skills/flywheel-reviewer/SKILL.md";
import worker from "../../../../../skills/flywheel-worker/SKILL.md";

const SKILLS: Readonly<Record<string, string>> = { auditor, director, inspector, planner, reviewer, worker };

/** What `{{> ROLE/Heading}}` stands for in a prompt. A role's method is written once, in its skill as shipped. */
export function skillSection(name: string): string {
  const [role = "", heading] = name.split("/");
  const section = SKILLS[role]?.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  if (section === undefined) throw new Error(`{{> ${name}}} is no section of a role's skill`);
  return `${section.slice(section.indexOf("\n")).trim()}\n`;
}
