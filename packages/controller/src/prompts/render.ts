import { existsSync } from "node:fs";
import Mustache from "mustache";
import { readText } from "../config/load.js";
import type { Context } from "../context.js";
import { FactoryError, troubleOf } from "../error.js";
import again from "./again.md";
import auditor from "./auditor.md";
import director from "./director.md";
import guard from "./guard.md";
import inspector from "./inspector.md";
import planner from "./planner.md";
import plannerGates from "./planner-gates.md";
import plannerPrd from "./planner-prd.md";
import reviewer from "./reviewer.md";
import rules from "./rules.md";
import { skillSection } from "./skill-section.js";
import worker from "./worker.md";

const BUILT_IN = {
  worker,
  rules,
  inspector,
  reviewer,
  auditor,
  director,
  guard,
  again,
  planner,
  "planner-prd": plannerPrd,
  "planner-gates": plannerGates,
};

/** Fills in a prompt. A file of the same name in `.flywheel/prompts/` replaces the built-in one. */
export function renderPrompt({ layout }: Context, name: keyof typeof BUILT_IN, view: object): string {
  const own = layout.prompt(`${name}.md`);
  try {
    const template = existsSync(own) ? readText(own) : BUILT_IN[name];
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
