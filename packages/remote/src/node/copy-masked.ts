import { hash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Mask } from "@flywheel-factory/controller/internal";

/** Copies the logs under one folder to another without their secrets. Gives each copy's hash, by its original's path. */
export function copyMasked(from: string, to: string, mask: Mask): Map<string, string> {
  const hashes = new Map<string, string>();
  for (const name of readdirSync(from, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(from, name)).isFile()) continue;
    const bytes = readFileSync(join(from, name));
    const text = bytes.toString();
    const masked = mask(text);
    const copy = masked === text ? bytes : masked;
    mkdirSync(dirname(join(to, name)), { recursive: true });
    writeFileSync(join(to, name), copy);
    hashes.set(join(from, name), hash("sha256", copy));
  }
  return hashes;
}
