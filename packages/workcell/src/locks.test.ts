import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, it, onTestFinished } from "vitest";
import { withLock } from "./index.js";
import { isLocked, tryLock, waitForLock } from "./locks.js";

const BUILT = new URL("../dist/index.js", import.meta.url).href;

async function inAnotherProcess(code, path) {
  const program = `const locks = await import(process.argv[1]), path = process.argv[2]; ${code}`;
  const child = execa(process.execPath, ["--input-type=module", "-e", program, BUILT, path], { reject: false });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return () => child.kill("SIGKILL");
}

it("has one holder at a time, and keeps its file", () => {
  const path = join(tempDir(), "new", "lock");
  expect([isLocked(path), existsSync(path)]).toEqual([false, false]);
  const lock = tryLock(path);
  expect([isLocked(path), tryLock(path)]).toEqual([true, undefined]);
  lock.release();
  lock.release();
  expect([isLocked(path), existsSync(path)]).toEqual([false, true]);
});

it("goes to this process's takers in order, past one that fails and from one that lets go early", async () => {
  const path = join(tempDir(), "lock");
  const order = [];
  const early = withLock(path, async (lock) => {
    lock.release();
    await last;
  });
  const failing = withLock(path, () => Promise.reject(new Error("no")));
  const middle = [1, 2, 3].map((n) => withLock(path, async () => order.push(n)));
  const last = withLock(path, async () => order.push(isLocked(path)));
  await Promise.all([expect(failing).rejects.toThrow("no"), early, ...middle]);
  expect([order, isLocked(path)]).toEqual([[1, 2, 3, true], false]);
});

it("passes to a waiter when its holder is killed", async () => {
  const path = join(tempDir(), "lock");
  const kill = await inAnotherProcess("locks.tryLock(path); console.log(); setInterval(() => {}, 1000)", path);
  expect(isLocked(path)).toBe(true);
  kill();
  (await waitForLock(path)).release();
});

it("serves many waiters in turn while file reads go on", async () => {
  const path = join(tempDir(), "lock");
  let inside = 0;
  const visit = async () => {
    const company = inside++;
    await readFile(path);
    inside--;
    return company;
  };
  expect(await Promise.all(Array.from({ length: 40 }, () => withLock(path, visit)))).toEqual(Array(40).fill(0));
});

it("stops waiting when aborted", async () => {
  const path = join(tempDir(), "lock");
  onTestFinished(tryLock(path).release);
  await expect(waitForLock(path, AbortSignal.timeout(10))).rejects.toMatchObject({ name: "TimeoutError" });
});

it("can be taken while another process probes it", async () => {
  const path = join(tempDir(), "lock");
  await inAnotherProcess("console.log(); setImmediate(() => { for (;;) locks.isLocked(path) })", path);
  for (let round = 0; round < 5000; round++) {
    const lock = tryLock(path);
    expect(lock).toBeDefined();
    lock.release();
  }
});
