import { existsSync } from "node:fs";
import Mustache from "mustache";
import { FactoryError, troubleOf } from "../../basics/error.js";
import { readText } from "../../basics/user-file.js";
import { ROLES, type StaffRole } from "../../config/roles.js";
import again from "../../prompts/again.md";
import earlier from "../../prompts/earlier.md";
import instructions from "../../prompts/instructions.md";
import liveCheck from "../../prompts/live-check.md";
import plannerGates from "../../prompts/planner-gates.md";
import plannerMore from "../../prompts/planner-more.md";
import plannerPrd from "../../prompts/planner-prd.md";
import plannerProject from "../../prompts/planner-project.md";
import plannerText from "../../prompts/planner-text.md";
import reviewerCriteria from "../../prompts/reviewer-criteria.md";
import rules from "../../prompts/rules.md";
import worker from "../../prompts/worker.md";
import type { Context } from "../context.js";
import { skillSection } from "./skill-section.js";

/** The prompts that are not a role's own. */
const OTHERS = {
  worker,
  rules,
  again,
  earlier,
  instructions,
  "live-check": liveCheck,
  "planner-prd": plannerPrd,
  "planner-text": plannerText,
  "planner-more": plannerMore,
  "planner-project": plannerProject,
  "planner-gates": plannerGates,
  "reviewer-criteria": reviewerCriteria,
};

type Name = StaffRole | keyof typeof OTHERS;

const builtIn = (name: Name) => (isOther(name) ? OTHERS[name] : ROLES[name].prompt);
const isOther = (name: Name): name is keyof typeof OTHERS => name in OTHERS;

/** Fills in a prompt. A file of the same name in `.flywheel/prompts/` replaces the built-in one. */
export function renderPrompt({ layout }: Context, name: Name, view: object): string {
  const own = layout.prompt(`${name}.md`);
  try {
    const template = existsSync(own) ? readText(own) : builtIn(name);
    return `${Mustache.render(template, view, skillSection, { escape: String }).trim()}\n`;
  } catch (error) {
    throw new FactoryError("config", `${own}: ${troubleOf(error).message}`, "correct the template, or delete it");
  }
}

/** A code block that nothing in `text` can close. */
export function fenced(text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}\n${text}\n${fence}`;
}
