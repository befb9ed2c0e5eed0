import { execFileSync } from "node:child_process";
import { homeOf, typePrinter } from "./type-printer.mjs";

const keyOf = (symbol) => `«${symbol.name}:${homeOf(symbol).folder}:${homeOf(symbol).file}»`;

/** The named types that printed text has referred to, each declared once. */
export function openCatalogue(sources) {
  const reached = new Map();
  const refer = (symbol) => {
    if (!reached.has(keyOf(symbol))) reached.set(keyOf(symbol), { symbol, ...homeOf(symbol) });
    return keyOf(symbol);
  };
  const printer = typePrinter(sources, refer);

  /** Declares what has been referred to since the last call, and all that it refers to in turn. */
  function drain() {
    const added = [];
    for (const [key, item] of reached) {
      if (item.text) continue;
      item.text = printer.declare(item.symbol, key);
      added.push(item);
    }
    return added.sort((a, b) => (keyOf(a.symbol) < keyOf(b.symbol) ? -1 : 1));
  }

  /** A block of code as seen from the package `here`. Namesakes in one package are told apart by their files. */
  function block(texts, here) {
    const code = texts.join("\n\n").replace(/«(\w+):(\w+):([^»]+)»/g, (key, name, folder, file) => {
      const namesakes = [...reached.keys()].filter((other) => other.startsWith(`«${name}:${folder}:`));
      const isPlain = namesakes.length === 1 || sources.exported.has(reached.get(key).symbol);
      const unique = isPlain ? name : `${name}_${file.replace(/\W/g, "_")}`;
      return folder === here ? unique : `${folder}.${unique}`;
    });
    const format = ["format", "--stdin-file-path=api.d.ts"];
    return `\`\`\`ts\n${execFileSync("node_modules/.bin/biome", format, { input: code })}\`\`\``;
  }

  return { ...printer, refer, drain, block };
}
