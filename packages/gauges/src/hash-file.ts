import { createHash, hash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";

/** Most logs are shorter than this, and a stream would take longer than their bytes do. */
const SHORT_BYTES = 256 * 1024;

/** A file's SHA-256, as a reading records it. */
export async function hashFile(path: string): Promise<string> {
  if (statSync(path).size <= SHORT_BYTES) return hash("sha256", readFileSync(path));
  const whole = createHash("sha256");
  await pipeline(createReadStream(path), whole);
  return whole.digest("hex");
}
