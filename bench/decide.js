// What one pass of the scheduler costs as the floor fills.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decide, initFactory, openFactory } from "@flywheel-factory/controller";
import { createLedger } from "@flywheel-factory/ledger";
import { lifecycle } from "./lifecycle.js";
import { env, race, run } from "./timing.js";

/** Eight units are running, and every other one needs two that came before it. */
async function floorOf(dir, count) {
  mkdirSync(dir);
  run(dir, "git", "init", "--quiet");
  await initFactory({ dir, env, adapter: "command" });
  const workers = [{ name: "default", adapter: "command", command: "true", max_parallel: 16 }];
  writeFileSync(join(dir, ".flywheel/config.json"), JSON.stringify({ workers }));
  const { settings } = await openFactory({ dir, env });
  const ledger = await createLedger(join(dir, "floor.jsonl"));
  const events = Array.from({ length: count }, (_, n) => {
    const [planned, dispatched] = lifecycle(`u${n}`);
    const needs = n < 40 || n % 2 ? [] : [`u${n - 17}`, `u${Math.floor(n / 3)}`];
    const header = { ...planned.header, Owns: [`src/${n}/**`], Needs: needs };
    return [{ ...planned, header, needs, owns: header.Owns }, ...(n < 8 ? [{ ...dispatched, header }] : [])];
  });
  await ledger.append(events.flat());
  const world = { busy: new Map(Array.from({ length: 8 }, (_, n) => [`u${n}`, "DISPATCH"])), held: new Map() };
  const [floor, config] = [ledger.floor(), settings.show()];
  return () => decide(floor, world, config, new Date());
}

export default async function scheduler(parent) {
  const jobs = [await floorOf(join(parent, "decide-few"), 1000), await floorOf(join(parent, "decide-many"), 10_000)];
  const [few, many] = race(31, jobs);
  console.error(`decide: ${few.toFixed(1)} ms with 1,000 open units, ${many.toFixed(1)} ms with 10,000`);
  return [{ what: "one decide, 10,000 open units against 1,000", measured: many / few, most: 15 }];
}
