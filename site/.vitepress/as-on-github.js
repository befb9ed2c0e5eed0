import { posix } from "node:path";
import { pages } from "./pages.js";

/** A markdown-it plugin for pages that were written to be read in the repository. */
export function asOnGitHub(md) {
  // Vue would take `{{…}}` for an expression.
  for (const name of ["text", "code_inline"]) {
    const render = md.renderer.rules[name];
    md.renderer.rules[name] = (tokens, at, ...rest) => {
      const html = render(tokens, at, ...rest);
      return tokens[at].content.includes("{{") ? `<span v-pre>${html}</span>` : html;
    };
  }

  // A link to a folder goes to its README. The site has no source files, so a link to one becomes its path.
  md.core.ruler.push("links-to-source", ({ tokens, env }) => {
    for (const { children } of tokens.filter(({ type }) => type === "inline"))
      for (const [at, open] of children.entries()) {
        const href = open.type === "link_open" ? open.attrGet("href") : "";
        if (!href || /^(\w+:|#|\/)/.test(href)) continue;
        const [file] = href.split("#");
        const path = posix.join(posix.dirname(env.relativePath), file);
        if (pages.includes(path)) continue;
        if (pages.includes(posix.join(path, "README.md"))) {
          open.attrSet("href", posix.join(file, "README.md"));
          continue;
        }
        const close = children.slice(at).find(({ type }) => type === "link_close");
        const named = children.slice(at, children.indexOf(close)).some(({ content }) => content.includes(path));
        Object.assign(open, { type: "text", content: "" });
        Object.assign(close, { type: "text", content: named ? "" : ` (${path})` });
      }
  });
}
