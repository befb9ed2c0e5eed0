import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { orNothing } from "@flywheel-factory/text";
import { stringify } from "smol-toml";
import type { Env } from "../contract/host.js";
import type { Settings } from "../settings/user-settings.js";
import { codexHome } from "./provider.js";

const RUNS = "flywheel-runs";
const NOT_LINKED = /^config\.toml$|^rules$|^flywheel-|\.sqlite/;

/**
 * Codex takes settings only from its command line, which anyone can read, or from its home. So each run has a home with
 * settings and rules of its own, and links to the rest of the owner's. It lies inside the owner's, where the sandbox lets it write.
 */
export function runHome(env: Env, settings: Settings, signal: AbortSignal, rules: readonly string[] = []) {
  const owners = resolve(codexHome(env));
  for (const name of [RUNS, "sessions", "thread-writer-locks"]) mkdirSync(join(owners, name), { recursive: true });
  const home = mkdtempSync(join(owners, RUNS, "flywheel-"));
  const link = (name: string) => symlinkSync(join(owners, name), join(home, name));
  for (const name of readdirSync(owners)) if (!NOT_LINKED.test(name)) link(name);
  writeFileSync(join(home, "config.toml"), stringify(settings), { mode: 0o600, flag: "wx" });
  mkdirSync(join(home, "rules"));
  for (const [index, text] of rules.entries()) writeFileSync(join(home, "rules", `${index}.rules`), text);

  /** One link stays, because Codex's database knows a session by the path under which it was made. */
  function clear(): void {
    signal.removeEventListener("abort", clear);
    orNothing(() => {
      // It goes whole and is made again, since the agent may have put a link to any folder in its place.
      rmSync(home, { recursive: true, force: true });
      mkdirSync(home);
      link("sessions");
    });
  }
  signal.addEventListener("abort", clear);
  return { clear, env: { CODEX_HOME: home, CODEX_SQLITE_HOME: env.CODEX_SQLITE_HOME || owners } };
}
