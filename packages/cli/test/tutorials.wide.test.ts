import { readFileSync } from "node:fs";
import { join } from "node:path";
import { linkToolchain } from "@flywheel-factory/testing";
import { pinnedClaude, requirePinnedClaude, startModelServer } from "@flywheel-factory/testing/agents";
import { expect, test } from "vitest";
import { followPage } from "./follow-page.js";
import { unit } from "./planning.js";
import { met, reviewing } from "./reviewed.js";

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), "utf8");

const SLUGIFY = `export const slugify = (text) => text.toLowerCase().match(/[a-z0-9]+/g).join("-");\n`;
const ITS_TEST = `import assert from "node:assert";
import { slugify } from "../src/slugify.js";
assert.equal(slugify("Hello,   World!"), "hello-world");
`;

test("the quickstart lands its unit as written, through Claude Code", async (context) => {
  requirePinnedClaude(context);
  const replies = [
    { tool: "Write", input: { file_path: "src/slugify.js", content: SLUGIFY } },
    { tool: "Write", input: { file_path: "test/slugify.test.js", content: ITS_TEST } },
  ];
  const model = await startModelServer(reviewing([met(1, "test/slugify.test.js"), met(2, "src/slugify.js")], replies));
  const { faults, output, home } = await followPage(page("quickstart"), pinnedClaude(model));
  expect(faults, output).toEqual([]);
  expect(model.requests[0].body).toContain("Export slugify(text)");
  expect(readFileSync(join(home, "hello/src/slugify.js"), "utf8")).toBe(SLUGIFY);
});

const PROJECTS = {
  JavaScript: {
    start: `echo '{ "type": "module", "scripts": { "test": "node --test" } }' > package.json`,
    gate: "node --test test/slugify.test.js",
    files: { "src/slugify.js": SLUGIFY, "test/slugify.test.js": ITS_TEST },
  },
  Python: {
    start: `printf 'import unittest\\nclass T(unittest.TestCase):\\n    def test(self): pass\\n' > test_start.py`,
    gate: "python3 -m unittest test_slugify",
    files: {
      "slugify.py": `def slugify(text):\n    return "-".join(text.lower().split())\n`,
      "test_slugify.py": `import unittest\nfrom slugify import slugify\n
class Slugify(unittest.TestCase):\n    def test_words(self):\n        self.assertEqual(slugify("A  b"), "a-b")\n`,
    },
  },
};

test.for(Object.keys(PROJECTS))("the README alone lands a first unit in %s", async (language, context) => {
  requirePinnedClaude(context);
  const { start, gate, files } = PROJECTS[language];
  const paths = Object.keys(files);
  const plan = { units: [unit("slugify", { owns: paths.map((path) => `${path} (new)`).join(", "), gate })] };
  const writes = paths.map((path) => ({ tool: "Write", input: { file_path: path, content: files[path] } }));
  const [planner, others] = [[{ tool: "StructuredOutput", input: plan }], reviewing([met(1, paths[1])], writes)];
  const model = await startModelServer((request) =>
    request.body.includes("You are the planner") ? (planner[request.turns] ?? { text: "Done." }) : others(request),
  );
  const agent = pinnedClaude(model);
  if (language === "Python") linkToolchain("python", Object.assign(agent.env, { PATH: agent.bin }), context);

  const [section] = /^## A first unit.*?(?=^## )/ms.exec(page("../README"));
  const project = `mkdir shop && cd shop && git init -b main\n${start}\ngit add . && git commit -m Start`;
  const { faults, output, home } = await followPage(`\`\`\`sh\n${project}\n\`\`\`\n\n${section}`, agent);
  expect(faults, output).toEqual([]);
  expect(output).toContain("landed 1 of 1 on main");
  expect(readFileSync(join(home, "shop", paths[0]), "utf8")).toBe(files[paths[0]]);
});

test("the tour lands both of its units as written", async () => {
  const { faults, output, home } = await followPage(page("tour"));
  expect(faults, output).toEqual([]);
  expect(readFileSync(join(home, "tour/bye.txt"), "utf8")).toBe("bye\n");
});

test("a page whose command fails, or prints something else, is found out", async () => {
  const wrong = "```sh\ncat <<EOF\na 1\nb\nEOF\nfalse\nfalse || true\n```\n\n```text\nb\na …\n```";
  expect((await followPage(wrong)).faults).toEqual(["failed: false", "not printed: a …"]);
});
