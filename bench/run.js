// Runs the benchmarks named on the command line, or the quick ones.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

const names =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ["history", "appends", "flood", "routing", "decide", "fleet", "report"];
const dir = mkdtempSync(join(tmpdir(), "flywheel-bench-"));
const results = [];
try {
  for (const name of names) results.push(...(await (await import(`./${name}.js`)).default(dir)));
} finally {
  rmSync(dir, { recursive: true, force: true });
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
console.table(results.map((result) => ({ ...result, measured: Number(result.measured.toFixed(2)) })));
if (results.some(({ measured, most, least }) => measured > most || measured < least)) process.exitCode = 1;
