import { span } from "../../draw/line.js";
import { paragraphs } from "../../draw/prose.js";
import { remember } from "../remember.js";
import type { Readings } from "../source.js";
import type { Place } from "../state.js";
import { reading, text, type View } from "../view.js";
import { checkpoints } from "../views/checkpoints.js";
import { eventsTable } from "../views/events.js";
import { diffText } from "./diff.js";
import { direction } from "./direction.js";
import { findings } from "./findings.js";
import { log } from "./log.js";
import { storyText } from "./story.js";
import { why } from "./why.js";

/** One side of a unit's page. */
export interface Tab extends Pick<View, "name" | "reads" | "content"> {
  readonly key: string;
}

function briefText(brief: string) {
  const lines = paragraphs(brief);
  const body = lines.findIndex((line) => line.text.startsWith("#"));
  return text(
    lines.map((line, index) => {
      if (line.text.startsWith("#")) return { ...line, style: { tone: "accent", bold: true } };
      const [, key, value = ""] = (index < body && /^([\w-]+: )(.*)$/.exec(line.text)) || [];
      return key ? { lead: [span(key, "key")], text: value } : line;
    }),
  );
}

const eventsOf = remember((story: Readings["story"]) => story.map(({ event }) => event));

const WHY: Tab = { name: "why", key: "w", content: why };

export const TABS: readonly Tab[] = [
  WHY,
  { name: "story", key: "d", ...reading("story", (story, { scene }) => storyText(story, scene.now)) },
  { name: "brief", key: "y", ...reading("brief", briefText) },
  { name: "log", key: "l", ...log },
  { name: "diff", key: "D", ...reading("diff", diffText) },
  { name: "findings", key: "F", content: findings },
  { name: "direction", key: "V", ...reading("story", direction) },
  { ...checkpoints, key: "c" },
  {
    name: "events",
    key: "e",
    ...reading("story", (story, { scene }) => eventsTable(eventsOf(story), scene.now, { withUnit: false })),
  },
];

export const tabOf = ({ tab }: Place): Tab => TABS.find(({ name }) => name === tab) ?? WHY;
