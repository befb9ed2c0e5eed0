import { chmodSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Layout } from "../basics/layout.js";

/** Raw logs hold whatever an agent or a gate printed, so the machine's other users must not read them. */
export function keepLogsPrivate({ home }: Layout): void {
  for (const folder of ["runs", "evidence"].map((name) => join(home, name))) {
    mkdirSync(folder, { recursive: true });
    const { mode, uid } = statSync(folder);
    if (mode & 0o077 && uid === process.getuid?.()) chmodSync(folder, 0o700);
  }
}
