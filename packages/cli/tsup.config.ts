import { cp } from "node:fs/promises";
import type { Options } from "tsup";
import { licenses } from "./scripts/licenses.js";

// One CommonJS file starts fastest: Node opens nothing else, and what a command does not import is never evaluated.
const main: Options = {
  entry: { flywheel: "src/main.ts" },
  format: "cjs",
  target: "node20",
  // The three are built at the same time.
  clean: ["!mcp.cjs", "!terminal.mjs", "!*.licenses.txt"],
  shims: true,
  // Names stay, for stack traces. `keepNames` would put them back at a cost for every closure that is made.
  minifyWhitespace: true,
  minifySyntax: true,
  removeNodeProtocol: false,
  external: ["fs-native-extensions", "typescript", "ts-node", "tsx"],
  esbuildPlugins: [licenses("flywheel")],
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
  esbuildPlugins: [licenses("mcp")],
  esbuildOptions(options) {
    options.logOverride = { "ignored-bare-import": "silent" };
    // The ledger loads zod lazily, and esbuild then leaves it uninitialised for an importer of its other entry.
    options.alias = { "zod/v4": "zod" };
  },
};

// Ink and React, which only the factory view loads.
const terminal: Options = {
  entry: { terminal: "src/view/terminal.ts" },
  format: "esm",
  target: "node20",
  minify: true,
  removeNodeProtocol: false,
  splitting: false,
  outExtension: () => ({ js: ".mjs" }),
  define: { "process.env.NODE_ENV": '"production"' },
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  // With DEV=true in a user's environment, Ink would look for React's developer tools.
  esbuildPlugins: [
    licenses("terminal"),
    {
      name: "no-devtools",
      setup: (build) => build.onLoad({ filter: /ink.build.devtools\.js$/ }, () => ({ contents: "" })),
    },
  ],
};

export default [main, mcp, terminal];
