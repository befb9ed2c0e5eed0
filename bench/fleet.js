import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openChain } from "@flywheel-factory/ledger/chain";
import { lifecycle } from "./lifecycle.js";
import { flywheel, race, run } from "./timing.js";

/** A factory with 200 landed units in its cache, and 5 more after it: the cache is saved every 100 events. */
async function factoryAt(dir) {
  mkdirSync(dir);
  run(dir, "git", "init", "--quiet");
  flywheel(dir, "init", "--adapter", "command");
  const chain = openChain(join(dir, ".flywheel/events.jsonl"));
  const land = (count, prefix) =>
    Promise.all(Array.from({ length: count }, (_, n) => chain.append(lifecycle(`${prefix}-${n}`))));
  await land(200, "old");
  flywheel(dir, "status");
  await land(5, "new");
}

export default async function fleet(parent) {
  const roots = Array.from({ length: 50 }, (_, n) => ({ name: `factory-${n}`, path: join(parent, `fleet-${n}`) }));
  const [{ path: home }, ...others] = roots;
  await factoryAt(home);
  for (const { path } of others) cpSync(home, path, { recursive: true });
  mkdirSync(join(home, ".config/flywheel"), { recursive: true });
  writeFileSync(join(home, ".config/flywheel/fleet.json"), JSON.stringify({ version: 1, roots }));

  const rows = JSON.parse(flywheel(home, "fleet", "status", "--json")).roots;
  if (rows.filter(({ events }) => events > 2000).length !== 50) throw new Error("not every factory was read");
  const [one, all] = race(15, [() => flywheel(home, "status"), () => flywheel(home, "fleet", "status")]);
  return [{ what: "fleet status of 50 factories against one status", measured: all / one, most: 3 }];
}
