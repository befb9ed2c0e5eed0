import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The sections of llms.txt, which is the manual's one table of contents: `[{ text, items: [{ text, link }] }]`. */
export const contents = () =>
  readFileSync(`${ROOT}llms.txt`, "utf8")
    .split(/^## /m)
    .slice(1)
    .map((section) => ({
      text: section.split("\n")[0],
      items: [...section.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, text, path]) => ({ text, link: `/${path}` })),
    }));
