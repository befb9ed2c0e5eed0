// A simulation: the real scheduler and ledger, with scripted models of known price and success rate in place of agents.
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decide, initFactory, openFactory } from "@flywheel-factory/controller";
import { createLedger } from "@flywheel-factory/ledger";
import { lifecycle } from "./lifecycle.js";
import { env, run } from "./timing.js";

const UNITS = 300;
const SEEDS = 5;

/** Dollars an attempt, and the chance that it passes, from the weakest model to the strongest. */
const MARKETS = {
  "easy work": { small: [0.1, 0.7], medium: [0.3, 0.85], large: [0.5, 0.95] },
  "ordinary work": { small: [0.1, 0.2], medium: [0.3, 0.75], large: [0.5, 0.9] },
  "hard work": { small: [0.1, 0.1], medium: [0.3, 0.3], large: [0.5, 0.9] },
  "steep prices": { small: [0.05, 0.6], medium: [0.25, 0.8], large: [1.25, 0.95] },
};
/** Where the cheapest model is best, the ladder itself is the loss, whatever the routing does. These have no bound. */
const LADDER_LOSES = ["easy work", "steep prices"];

const luck = (...words) => hash("sha256", words.join(), "buffer").readUInt32BE() / 2 ** 32;

/** The events of the attempt that the scheduler asked for. */
function attemptOf(unit, { assignment }, market, seed) {
  const attempt = unit.attempt ? `c${unit.attempts.c + 1}` : "r1";
  const [cost, chance] = market[assignment.model];
  const passes = luck(seed, unit.id, attempt) < chance;
  const changes = {
    dispatched: assignment,
    finished: { cost },
    validated: { rc: passes ? 0 : 1 },
    inspected: { verdict: passes ? "pass" : "rework" },
  };
  return lifecycle(unit.id)
    .slice(1, passes ? undefined : -2)
    .map((event) => ({ ...event, ...(event.attempt && { attempt }), ...changes[event.kind] }));
}

async function costPerLanded(dir, worker, market, name) {
  const workers = [{ name: "default", adapter: "claude", max_parallel: 4, ...worker }];
  writeFileSync(
    join(dir, ".flywheel/config.json"),
    JSON.stringify({ workers, limits: { max_attempts: 2 * Object.keys(market).length } }),
  );
  const config = (await openFactory({ dir })).settings.show();
  const totals = { cost: 0, landed: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    const ledger = await createLedger(join(dir, `${name} ${seed}.jsonl`));
    for (let planned = 0; planned < UNITS || ledger.floor().open.size > 0; ) {
      while (planned < UNITS && ledger.floor().open.size < 4)
        await ledger.append([lifecycle(`u${seed}-${++planned}`)[0]]);
      const floor = ledger.floor();
      const events = decide(floor, { busy: new Map(), held: new Map() }, config, new Date()).flatMap((action) =>
        action.kind === "DISPATCH"
          ? attemptOf(floor.unit(action.task), action, market, seed)
          : { task: action.task, kind: "withdrawn", note: action.reason },
      );
      await ledger.append(events);
    }
    totals.cost += ledger.floor().totals.spend.cost;
    totals.landed += ledger.floor().totals.landed;
  }
  console.error(`${name}: $${(totals.cost / totals.landed).toFixed(3)} a landed unit, ${totals.landed / SEEDS} landed`);
  return totals.cost / totals.landed;
}

export default async function routing(parent) {
  const dir = join(parent, "routing");
  mkdirSync(dir);
  run(dir, "git", "init", "--quiet");
  await initFactory({ dir, adapter: "command", env });
  const results = [];
  for (const [name, market] of Object.entries(MARKETS)) {
    const models = Object.keys(market);
    const fixed = [];
    for (const model of models) fixed.push(await costPerLanded(dir, { model }, market, `${name}, ${model}`));
    const routed = await costPerLanded(
      dir,
      { routing: { candidates: models }, ladder: models },
      market,
      `${name}, routed`,
    );
    results.push({
      what: `simulated cost of routing over the best fixed model's; ${name}`,
      measured: routed / Math.min(...fixed),
      most: LADDER_LOSES.includes(name) ? undefined : 1.15,
    });
    if (!LADDER_LOSES.includes(name)) continue;
    const unladdered = await costPerLanded(dir, { routing: { candidates: models } }, market, `${name}, no ladder`);
    results.push({ what: "the same with no ladder", measured: unladdered / Math.min(...fixed), most: 1.15 });
  }
  return results;
}
