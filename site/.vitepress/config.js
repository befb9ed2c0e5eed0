import { cpSync } from "node:fs";
import { join } from "node:path";
import { slug } from "github-slugger";
import { defineConfig } from "vitepress";
import { THEME } from "../../scripts/frame-markup.mjs";
import { asOnGitHub } from "./as-on-github.js";
import { contents, ROOT } from "./contents.js";
import { notPages, pages } from "./pages.js";
import { recordDemo } from "./record-demo.js";
import { recordView } from "./record-view.js";
import { rankingFor } from "./search/ranking.js";
import { lesserPages, sectionsOf } from "./search/sections.js";

const DEMO = { text: "Watch the demo", link: "/demo" };
const [start, ...sections] = contents();
const lesser = lesserPages();

// A page is built twice, for the server and for the browser, and both must have the same run.
let recording;
const record = async () => ({ theme: THEME, lines: await recordDemo(), steps: await recordView() });

export default defineConfig({
  title: "flywheel",
  description: "A factory for AI coding work: briefs in, measured commits out",
  head: [["link", { rel: "icon", href: "data:," }]],
  srcDir: "..",
  srcExclude: notPages,
  outDir: "dist",
  rewrites: { "site/:page": ":page" },
  markdown: { linkify: false, anchor: { slugify: slug }, attrs: { disable: true }, config: asOnGitHub },
  // The pages are outside this package, where its dependencies would not be found.
  vite: { resolve: { alias: { vue: join(ROOT, "site/node_modules/vue") } } },
  themeConfig: {
    nav: [{ text: "Quickstart", link: "/docs/quickstart" }, DEMO, { text: "Commands", link: "/docs/cli" }],
    sidebar: [{ ...start, items: [DEMO, ...start.items] }, ...sections],
    outline: [2, 3],
    search: {
      provider: "local",
      options: { lesser, miniSearch: { ...rankingFor(lesser), _splitIntoSections: sectionsOf } },
    },
  },

  async transformPageData({ filePath }) {
    if (filePath !== "site/demo.md") return undefined;
    recording ??= record();
    return { recording: await recording };
  },

  // For agents: llms.txt, and the Markdown that it links to.
  buildEnd({ outDir }) {
    for (const path of ["llms.txt", ...pages.filter((page) => !page.startsWith("site/"))])
      cpSync(join(ROOT, path), join(outDir, path));
  },
});
