import { join } from "node:path";
import { createLedger } from "@flywheel-factory/ledger";
import { execaNode } from "execa";
import { env, median } from "./timing.js";

const EVENTS = 40_000;
/** In so short a run, eight processes spend much of their time compiling the same code. */
const FEW_EVENTS = 8000;

/** The milliseconds that this many writers take over the events, from when all are loaded. */
async function time(path, events, writers, mode) {
  await createLedger(path);
  const script = new URL("./writer.js", import.meta.url);
  const children = Array.from({ length: writers }, () =>
    execaNode(script, [path, events / writers, mode].map(String), { env, extendEnv: false }),
  );
  await Promise.all(children.map((child) => child.getOneMessage()));
  const start = performance.now();
  await Promise.all(children.map((child) => Promise.all([child.getOneMessage(), child.sendMessage("go")])));
  const elapsed = performance.now() - start;
  await Promise.all(children);
  return elapsed;
}

/** The median time of eight writers against one plain one, for each number of appends in flight. */
async function compare(dir, events, modes) {
  const ratios = modes.map(() => []);
  for (let round = 0; round < 3; round++) {
    const path = (mode) => join(dir, `appends-${events}-${mode}-${round}`);
    const plain = await time(path("plain"), events, 1, "plain");
    for (const [index, mode] of modes.entries()) ratios[index].push((await time(path(mode), events, 8, mode)) / plain);
  }
  return ratios.map(median);
}

export default async function appends(dir) {
  const [single, batched] = await compare(dir, EVENTS, [1, 16]);
  const [cold] = await compare(dir, FEW_EVENTS, [1]);
  return [
    { what: "durable appends, 8 processes against one unlocked writer", measured: single, most: 2 },
    { what: "the same with 16 appends in flight in each", measured: batched, most: 2 },
    { what: "one at a time, only the first 1,000 of each process", measured: cold },
  ];
}
