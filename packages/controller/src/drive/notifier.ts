import { type Floor, freezeOf } from "@flywheel-factory/ledger";
import { oneLine } from "@flywheel-factory/text";
import { troubleOf } from "../basics/error.js";
import type { Context } from "../run/context.js";
import { runNotifier } from "../run/notify.js";
import { command, type Hold } from "../schedule/waits/hold.js";
import { holdOf } from "../schedule/waits/table.js";
import type { Wait } from "../schedule/waits/wait.js";
import { waitOf } from "../schedule/waits/wait-of.js";

const LONGEST_REASON = 2000;

/** What the line itself leaves for a person. Nobody needs to be told of a stop that they made. */
const NEWS: readonly Wait["kind"][] = ["proposal", "question", "objection", "approval", "blocked"];

/** The units that are parked, under keys that change when there is more to say. */
function parkedIn(floor: Floor) {
  const parked = new Map<string, { task: string; wait: Wait }>();
  for (const unit of floor.open.values()) {
    const [task, wait] = [unit.id, waitOf(floor, unit)];
    if (NEWS.includes(wait.kind)) parked.set(JSON.stringify([task, unit.attempt?.id, wait]), { task, wait });
  }
  return parked;
}

/** Runs `controller.notify` for what happens from now on, one at a time, and never in the line's way. */
export function openNotifier(context: Context, onNotice?: (lines: readonly string[]) => void) {
  const script = context.config.controller.notify;
  const frozenIn = (floor: Floor) => freezeOf(floor, context.now());
  let told = script ? parkedIn(context.ledger.floor()) : undefined;
  let frozen = frozenIn(context.ledger.floor());
  let queue = Promise.resolve();

  function send(event: "parked" | "frozen" | "ended", { reason, commands }: Hold, unit = ""): void {
    if (!script) return;
    const next = commands?.[0]?.line;
    const text = oneLine(context.mask(reason)).slice(0, LONGEST_REASON);
    const variables = { FLYWHEEL_EVENT: event, FLYWHEEL_UNIT: unit, FLYWHEEL_REASON: text, FLYWHEEL_NEXT: next };
    queue = queue
      .then(() => runNotifier({ ...context, dir: context.layout.root }, script, variables))
      .catch((error) => [`warning: the notify command did not run: ${troubleOf(error).message}`])
      .then((lines) => onNotice?.(lines));
  }

  return {
    announceNews(floor: Floor): void {
      if (!script) return;
      const parked = parkedIn(floor);
      for (const [key, { task, wait }] of parked) if (!told?.has(key)) send("parked", holdOf(wait, task), task);
      const freeze = frozenIn(floor);
      if (freeze && !frozen) send("frozen", holdOf({ kind: "frozen", freeze }));
      [told, frozen] = [parked, freeze];
    },
    ended: (reason: string) => send("ended", { reason, commands: [command("report")] }),
    /** Settles once all that was sent has run. */
    drained: () => queue,
  };
}

export type Notifier = ReturnType<typeof openNotifier>;
