import { withDemoFactory } from "../../scripts/demo-frames.mjs";
import { frameHtml } from "../../scripts/frame-markup.mjs";

const SCREEN = { width: 100, height: 28 };
const open = (name) => [":", `"${name}"`, "<enter>"];

/** Each step is its title, the keys that lead to it from the step before, and what there is to see. */
const HALFWAY = [
  [
    "Units",
    [],
    "Halfway through the drive: two units have landed, two are at work and one waits. WHY gives the reason.",
  ],
  ["Needs", open("tree"), "preview waits for the units that it needs."],
  [
    "Why",
    open("truncate"),
    "One unit's page. Its worker claimed a pass, but the gate failed, so it is on a correction.",
  ],
  ["Story", ["d"], "Each event of that unit, with the worker's claim and the gate's own output."],
  ["Brief", ["y"], "The work order that it is held to."],
  ["Diff", ["D"], "Its change so far, while the agent is still at work."],
  [
    "Direction",
    [...open("reverse"), "V"],
    "reverse took a wrong turn. The director ruled that way out, and had it start again.",
  ],
  ["Events", open("events"), "The ledger, as it is written."],
  ["Keys", ["?"], "Every key. Those that act ask first."],
];
const FINISHED = [
  ["Landed", [], "The drive has ended, and each unit is one commit on main."],
  ["Pulse", open("pulse"), "How the factory has done."],
];

async function walk(frames, steps) {
  const shown = await frames(steps.flatMap(([, keys]) => keys).join(" "), SCREEN);
  let pressed = 0;
  return steps.map(([title, keys, caption]) => {
    pressed += keys.length;
    const typed = keys.map((key) => key.replace(/^["<](.+)[">]$/, "$1"));
    return { title, keys: typed, caption, html: frameHtml(shown[pressed].frame) };
  });
}

/** Presses keys in the factory view of the demo's factory, and gives the screen after each step. */
export const recordView = () =>
  withDemoFactory(async ({ frames, finish }) => {
    const halfway = await walk(frames, HALFWAY);
    await finish();
    return [...halfway, ...(await walk(frames, FINISHED))];
  });
