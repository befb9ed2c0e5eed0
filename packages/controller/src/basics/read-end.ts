import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";

/** The whole lines in a file's last `bytes`, and when it was last written. */
export function readEnd(path: string, bytes: number) {
  if (!existsSync(path)) return undefined;
  const fd = openSync(path, "r");
  try {
    const { size, mtime } = fstatSync(fd);
    const buffer = Buffer.alloc(Math.min(size, bytes));
    const text = buffer.toString("utf8", 0, readSync(fd, buffer, 0, buffer.length, size - buffer.length));
    const isCut = size > bytes;
    // Half a line may hold half a secret, which would no longer be masked.
    return { text: isCut ? text.replace(/^[^\n]*\n?/, "") : text, isCut, at: mtime.toISOString() };
  } finally {
    closeSync(fd);
  }
}
