// Makes the README's picture from real frames of the demo's factory: pnpm picture [FILE]
import { writeFileSync } from "node:fs";
import { withDemoFactory } from "./demo-frames.mjs";
import { framesSvg } from "./frame-markup.mjs";

const WIDTH = 114;
const SHOTS = [
  { keys: "", height: 19 },
  { keys: '<ctrl-e> : "truncate" <enter> d', height: 17 },
];

const frames = await withDemoFactory(({ frames }) =>
  Promise.all(SHOTS.map(async ({ keys, height }) => (await frames(keys, { width: WIDTH, height })).at(-1).frame)),
);
const title = "flywheel factory, halfway through the demo: the units, and the story of one";
writeFileSync(process.argv[2] ?? new URL("../docs/factory.svg", import.meta.url), framesSvg(frames, { title }));
