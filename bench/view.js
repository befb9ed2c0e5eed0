// The factory view on a real terminal, with 10,000 units and 100,000 events against 10 units. It needs util-linux's `script`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { openChain } from "@flywheel-factory/ledger/chain";
import { lifecycle } from "./lifecycle.js";
import { CLI, env, flywheel, median, run } from "./timing.js";

const ROUNDS = 3;
const KEYS = 40;
/** Longer than the view rests between two looks at a large floor. */
const IDLE_S = 60;
const FRAME_END = "\u001b[?2026l";

/** A factory whose last `open` units are only planned. The others have landed. */
async function factoryWith(parent, units, open) {
  const dir = join(parent, `view-${units}-${open}`);
  mkdirSync(dir);
  run(dir, "git", "init", "--quiet");
  run(
    dir,
    "git",
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@localhost",
    "commit",
    "--allow-empty",
    "-m",
    "Start",
  );
  flywheel(dir, "init", "--adapter", "command");
  const chain = openChain(join(dir, ".flywheel/events.jsonl"));
  const eventsOf = (n) => lifecycle(`unit-${n}`).slice(0, n < units - open ? undefined : 1);
  for (let first = 0; first < units; first += 1000) {
    await Promise.all(
      Array.from({ length: Math.min(units - first, 1000) }, (_, n) => chain.append(eventsOf(first + n))),
    );
  }
  // Each has the hash that its plan records.
  for (let n = units - open; n < units; n++) writeFileSync(join(dir, `.flywheel/briefs/unit-${n}.txt`), `unit-${n}`);
  flywheel(dir, "log", "--kind", "note", "--note", "built");
  return dir;
}

/** Opens the view at 120×40. `shows` gives the milliseconds until a frame with some text has been written. */
function openView(dir) {
  const command = `stty cols 120 rows 40; echo pid $$; exec "$NODE" "$CLI" factory`;
  const child = spawn("script", ["-qec", command, "/dev/null"], {
    cwd: dir,
    env: { ...env, HOME: dir, TERM: "xterm-256color", NODE: process.execPath, CLI },
  });
  const ended = once(child, "close");
  let output = "";
  let pid;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    pid ??= /pid (\d+)/.exec(output)?.[1];
  });
  async function shows(text, keys = "") {
    const start = performance.now();
    output = "";
    child.stdin.write(keys);
    const signal = AbortSignal.timeout(60_000);
    while (!(output.includes(text) && output.endsWith(FRAME_END))) await once(child.stdout, "data", { signal });
    return performance.now() - start;
  }
  return {
    shows,
    /** Linux counts in hundredths of a second. */
    cpuSeconds() {
      const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
      return (Number(user) + Number(system)) / 100;
    },
    async close() {
      child.stdin.write("q");
      await ended;
    },
  };
}

/** The keys begin as soon as the first frame is there, so they pay for whatever is read behind it. */
async function visit(dir) {
  const view = openView(dir);
  const first = await view.shows("unit-");
  let keys = 0;
  for (let n = 0; n < KEYS; n++) {
    await setTimeout(30);
    keys += await view.shows("▸", n % 10 < 5 ? "j" : "k");
  }
  await view.close();
  return { first, key: keys / KEYS };
}

async function rest(dir) {
  const view = openView(dir);
  await view.shows("unit-");
  await setTimeout(10_000);
  const before = view.cpuSeconds();
  await setTimeout(IDLE_S * 1000);
  const idle = (100 * (view.cpuSeconds() - before)) / IDLE_S;
  flywheel(dir, "withdraw", "unit-9999");
  await view.shows("1 withdrawn");
  await view.close();
  return idle;
}

export default async function view(parent) {
  const factories = [];
  for (const [units, open] of [
    [10, 5],
    [10_000, 5],
    [10_000, 10_000],
  ])
    factories.push(await factoryWith(parent, units, open));
  const visits = factories.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, dir] of factories.entries()) visits[index].push(await visit(dir));
  }
  const [few, many, backlog] = visits.map((each) => ({
    first: median(each.map(({ first }) => first)),
    key: median(each.map(({ key }) => key)),
  }));
  const rows = async (name, { first, key }, dir) => [
    { what: `first frame, ${name} against 10 (${first.toFixed(0)} ms)`, measured: first / few.first, most: 2 },
    { what: `key press, ${name} against 10 (${key.toFixed(1)} ms)`, measured: key / few.key, most: 2 },
    { what: `idle, ${name}, in % of a core`, measured: await rest(dir), most: 2 },
  ];
  return [
    ...(await rows("10,000 units", many, factories[1])),
    ...(await rows("10,000 open units", backlog, factories[2])),
  ];
}
