import ts from "typescript";
import { openCatalogue } from "./catalogue.mjs";
import { describeCommands } from "./commands.mjs";
import { entries, openProgram } from "./entries.mjs";
import { jsonShapes } from "./json-shapes.mjs";

const page = (title, ...parts) =>
  `${[`# ${title}`, "Written by `pnpm api`. [Libraries](../docs/libraries.md#what-is-promised) says how to read it.", ...parts].join("\n\n")}\n`;

/** The report's pages by name, and the exports that have no doc comment. */
export async function buildPages() {
  const sources = openProgram();
  const { checker, exportsOf, exported } = sources;
  const catalogue = openCatalogue(sources);

  const undocumented = [];
  const sections = entries.map(({ folder, specifier, file }) => {
    const sorted = exportsOf(file).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const isType = ({ symbol }) => !(symbol.flags & ts.SymbolFlags.Value);
    const texts = [...sorted.filter((each) => !isType(each)), ...sorted.filter(isType)].map(({ name, symbol }) => {
      const doc = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, " ");
      if (!doc) undocumented.push(`${name} of ${specifier}`);
      return `/** ${doc} */\nexport ${catalogue.declare(symbol, name)}`;
    });
    return { folder, specifier, texts };
  });
  const reached = catalogue.drain().filter(({ symbol }) => !exported.has(symbol));

  const commands = await describeCommands();
  const shapes = jsonShapes(sources, catalogue.print, commands);
  const onlyInJson = catalogue.drain();
  const exits = checker.getTypeOfSymbol(
    exportsOf("packages/cli/src/exit-codes.ts").find(({ name }) => name === "EXIT").symbol,
  );

  const { block } = catalogue;
  const textsOf = (items, wanted) => items.filter(({ folder }) => folder === wanted).map(({ text }) => text);
  const foldersOf = (items) => [...new Set(items.map(({ folder }) => folder))].sort();
  const pages = new Map();
  for (const folder of foldersOf(sections)) {
    const own = sections.filter((section) => section.folder === folder);
    const others = textsOf(reached, folder);
    const parts = own.flatMap(({ specifier, texts }) => [`## ${specifier}`, block(texts, folder)]);
    if (others.length > 0) parts.push("## Reached through exports", block(others, folder));
    pages.set(`${folder}.md`, page(folder, ...parts));
  }
  const exitRows = exits.getProperties().map((each) => `| ${checker.getTypeOfSymbol(each).value} | ${each.name} |`);
  pages.set(
    "cli.md",
    page(
      "The CLI",
      "## Exit codes",
      ["| Code | Name |", "|---|---|", ...exitRows].join("\n"),
      "## Commands",
      ...commands.map(({ text }) => text),
    ),
  );
  pages.set(
    "json.md",
    page(
      "What --json prints",
      block(shapes, "cli"),
      ...foldersOf(onlyInJson).flatMap((folder) => [
        `## Types of ${folder}`,
        block(textsOf(onlyInJson, folder), folder),
      ]),
    ),
  );
  return { pages, undocumented };
}
