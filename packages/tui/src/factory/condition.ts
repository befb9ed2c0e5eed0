import type { Tone } from "../draw/line.js";
import { showAge } from "../draw/time.js";
import type { Sight } from "./scene.js";

/** What the factory as a whole is doing, in one word. */
export function factoryStateOf({ frozen, paused, units, driving }: Sight): "running" | "idle" | "paused" | "frozen" {
  if (frozen) return "frozen";
  if (units.some(({ busy }) => busy)) return "running";
  if (paused.length > 0) return "paused";
  return driving ? "running" : "idle";
}

export const STATE_TONES: Readonly<Record<string, Tone>> = {
  running: "running",
  paused: "waiting",
  frozen: "frozen",
  missing: "bad",
  broken: "bad",
};

interface Health {
  readonly word: "ok" | "stale" | "none";
  readonly text: string;
  readonly tone: Tone;
}

/** Whether anything is working the line. */
export function healthOf({ floor: { health }, driving, now }: Sight): Health {
  if (driving) return { word: "ok", text: "a drive is at work", tone: "good" };
  if (!health) return { word: "none", text: "no drive is running", tone: "dim" };
  const seen = `seen ${showAge(health.at, now)} ago`;
  const isStale = now.getTime() - Date.parse(health.at) > health.stale_after;
  return isStale
    ? { word: "stale", text: `controller stale, ${seen}`, tone: "waiting" }
    : { word: "ok", text: `controller ${seen}`, tone: "good" };
}
