// Compiling the bundle costs more than most commands do, so the build stores V8's code for it. V8 refuses code from
// another version of itself, and then compiles as usual.
const { existsSync, readFileSync } = require("node:fs");
const Module = require("node:module");
const { dirname, join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "..", "dist", "flywheel.cjs");
const codePath = (name) => join(dirname(filename), `${name}.code`);
// Stored code takes time to load too, so the command that is run most has less of it, and a drive has more.
const code = codePath(["status", "drive"].includes(process.argv[2]) ? process.argv[2] : "everyday");

const script = new Script(Module.wrap(readFileSync(filename, "utf8")), {
  // Stored code keeps this name for its stack traces, so it must not be a path of the machine that built it.
  filename: "@flywheel-factory/cli/dist/flywheel.cjs",
  cachedData: existsSync(code) ? readFileSync(code) : undefined,
});

// oclif finds the commands by requiring the same file.
const bundle = Object.assign(new Module(filename), { filename, loaded: true });
require.cache[filename] = bundle;
script.runInThisContext()(bundle.exports, Module.createRequire(filename), bundle, filename, dirname(filename));

module.exports = { main: bundle.exports.main, script, codePath };
