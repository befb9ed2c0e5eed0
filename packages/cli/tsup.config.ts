import { cp } from "node:fs/promises";
import type { Options } from "tsup";

// One CommonJS file starts fastest: Node opens nothing else, and what a command does not import is never evaluated.
const main: Options = {
  entry: { flywheel: "src/main.ts" },
  format: "cjs",
  target: "node20",
  clean: true,
  shims: true,
  minify: true,
  keepNames: true,
  removeNodeProtocol: false,
  external: ["fs-native-extensions", "typescript", "ts-node", "tsx"],
  onSuccess: () => cp("../../skills", "dist/skills", { recursive: true }),
  esbuildOptions(options) {
    options.logOverride = { "ignored-bare-import": "silent" };
    // A script that Node did not load itself has no import(); plugins get the one in bin/import.js.
    options.supported = { "dynamic-import": false };
    // jsonc-parser's CommonJS build hides its imports from bundlers.
    options.alias = { "jsonc-parser": "../controller/node_modules/jsonc-parser/lib/esm/main.js" };
  },
};

// Only `flywheel mcp` loads this.
const mcp: Options = {
  entry: { mcp: "src/mcp/serve.ts" },
  format: "cjs",
  target: "node20",
  minify: true,
  removeNodeProtocol: false,
  external: ["fs-native-extensions"],
  esbuildOptions(options) {
    options.logOverride = { "ignored-bare-import": "silent" };
    // The ledger loads zod lazily, and esbuild then leaves it uninitialised for an importer of its other entry.
    options.alias = { "zod/v4": "zod" };
  },
};

export default [main, mcp];
