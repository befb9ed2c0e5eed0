// Puts each package, as it would be published, through publint and Are the Types Wrong. They must have been built.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { execa } from "execa";

const folder = mkdtempSync(join(tmpdir(), "flywheel-packages-"));
const run = execa({ preferLocal: true, reject: false, all: true });

async function check(tarball) {
  const results = await Promise.all([
    run`publint run ${tarball} --strict`,
    run`attw ${tarball} --profile esm-only --no-definitely-typed`,
  ]);
  const failures = results.filter(({ failed }) => failed);
  console.log(`${failures.length > 0 ? "FAIL" : "ok"} ${basename(tarball)}`);
  for (const { all, shortMessage } of failures) console.error(all || shortMessage);
  if (failures.length > 0) process.exitCode = 1;
}

try {
  const { stdout } = await execa("node", ["scripts/pack.mjs", folder], { lines: true });
  for (const tarball of stdout) await check(tarball);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
