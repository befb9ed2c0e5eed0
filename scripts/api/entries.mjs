import { existsSync, readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Each entry that a user may import, with its source file. */
export const entries = readdirSync("packages").flatMap((folder) => {
  const { name, exports = {} } = read(`packages/${folder}/package.json`);
  return Object.entries(exports)
    .filter(([subpath, { types }]) => types && !subpath.startsWith("./internal"))
    .map(([subpath, { types }]) => ({
      folder,
      specifier: name + subpath.slice(1),
      file: ["ts", "tsx"]
        .map((ending) => `packages/${folder}/src/${types.slice("./dts/".length, -"d.ts".length)}${ending}`)
        .find(existsSync),
    }));
});

/** The sources as one program, so that the report needs no declarations built. */
export function openProgram() {
  const { options, fileNames } = ts.parseJsonConfigFileContent(read("tsconfig.json"), ts.sys, process.cwd());
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map((each) => ({
      name: each.name,
      symbol: each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each,
    }));
  const exported = new Set(entries.flatMap(({ file }) => exportsOf(file).map(({ symbol }) => symbol)));
  return { checker, exportsOf, exported };
}
