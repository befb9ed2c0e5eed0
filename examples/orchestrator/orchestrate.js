import { decide, openFactory } from "@flywheel-factory/controller";

/**
 * No other unit starts while a fix can still move. The rest is left to the built-in scheduler.
 * @type {import("@flywheel-factory/controller").Decide}
 */
const fixesFirst = (floor, world, config, now) => {
  const fixes = [...floor.open.values()].filter(({ header }) => header.Kind === "fix");
  const urgent = new Set(fixes.map(({ id }) => id));
  // A set visits what is added to it, so this takes in the needs of needs.
  for (const id of urgent) for (const need of floor.open.get(id)?.header.Needs ?? []) urgent.add(need);

  // The others are set aside before the scheduler gives out workers, so that they take no fix's place.
  const held = new Map(world.held);
  const others = [...floor.open.values()].filter(({ id, attempt }) => !urgent.has(id) && !attempt);
  for (const { id } of others) held.set(id, { reason: "fixes come first" });
  const actions = decide(floor, { ...world, held }, config, now);

  const moves = actions.some(
    ({ task, kind }) => urgent.has(task) && (world.busy.has(task) || (kind !== "HOLD" && kind !== "WAIT")),
  );
  return moves ? actions : decide(floor, world, config, now);
};

const stop = new AbortController();
process.once("SIGINT", () => stop.abort());

const factory = await openFactory({
  dir: process.argv[2] ?? ".",
  decide: fixesFirst,
  onEvent(event) {
    if (event.kind === "dispatched" || event.kind === "landed") console.log(event.task, event.kind);
  },
});
const { outcome } = await factory.drive({ signal: stop.signal });

for (const { task, reason } of outcome?.notLanded ?? []) console.log(`${task} did not land: ${reason}`);
process.exitCode = outcome?.notLanded.length === 0 ? 0 : 1;
