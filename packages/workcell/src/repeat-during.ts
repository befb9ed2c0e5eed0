/**
 * Does `chore` now and then while `work` runs, never twice at once, and waits for the last. One may fail, as when files
 * change under a snapshot: the next will do.
 */
export async function repeatDuring<T>(
  everyMs: number | undefined,
  chore: () => Promise<unknown>,
  work: () => Promise<T>,
) {
  let doing: Promise<unknown> | undefined;
  const done = () => {
    doing = undefined;
  };
  const start = () => {
    doing ??= chore().then(done, done);
  };
  const timer = everyMs ? setInterval(start, everyMs) : undefined;
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await doing;
  }
}
