import { globSync } from "tinyglobby";
import { ROOT } from "./contents.js";

const PAGES = ["{docs,site}/*.md", "{examples,packages}/*/README.md", "skills/*/SKILL.md", "{AGENTS,CONTRIBUTING}.md"];

/** The Markdown files that the site shows, from the repository's root. */
export const pages = globSync(PAGES, { cwd: ROOT });

/** All the others, such as prompts and changesets. */
export const notPages = globSync("**/*.md", { cwd: ROOT, ignore: [...PAGES, "**/{node_modules,dist}/**"] });
