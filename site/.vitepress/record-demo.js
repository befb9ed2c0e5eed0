import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { frameHtml } from "../../scripts/frame-markup.mjs";
import { ROOT } from "./contents.js";

/** Runs `flywheel demo`, and gives each line that it prints with the milliseconds since the first. */
export async function recordDemo() {
  const home = mkdtempSync(join(tmpdir(), "site-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  const lines = [];
  try {
    const demo = execa(process.execPath, [join(ROOT, "packages/cli/bin/run.js"), "demo"], { env, extendEnv: false });
    for await (const line of demo) lines.push({ at: Date.now(), html: frameHtml(line) });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
  return lines.map(({ at, html }) => ({ at: at - lines[0].at, html }));
}
