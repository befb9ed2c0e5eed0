import type { Floor, Unit } from "@flywheel-factory/ledger";
import { freezeOf } from "@flywheel-factory/ledger/internal";
import type { Context } from "../context.js";
import { troubleOf } from "../error.js";
import { runNotifier } from "../notify.js";
import { freezeHold } from "../views/pause.js";
import { approvalHold, landingHold } from "../views/rework.js";
import { settlingCommands } from "../views/settling.js";

const LONGEST_REASON = 2000;

const whyParked = (unit: Unit) =>
  unit.status === "blocked" || unit.status === "rejected"
    ? (unit.reason ?? unit.status)
    : (landingHold(unit) ?? approvalHold(unit))?.reason;

/** Runs `controller.notify` for what happens from now on, one at a time, and never in the line's way. */
export function openHerald(context: Context, onNotice?: (lines: readonly string[]) => void) {
  const script = context.config.controller.notify;
  const parkedIn = (floor: Floor) => [...floor.open.values()].filter(whyParked);
  const keyOf = (unit: Unit) => `${unit.id} ${unit.attempt?.id} ${whyParked(unit)}`;
  const frozenIn = (floor: Floor) => freezeOf(floor, context.now());
  let parked = new Set(script ? parkedIn(context.ledger.floor()).map(keyOf) : []);
  let frozen = frozenIn(context.ledger.floor());
  let queue = Promise.resolve();

  function send(event: "parked" | "frozen" | "ended", reason: string, next: string, unit = ""): void {
    if (!script) return;
    const text = context
      .mask(reason)
      .replace(/^parked: /, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .slice(0, LONGEST_REASON);
    const variables = { FLYWHEEL_EVENT: event, FLYWHEEL_UNIT: unit, FLYWHEEL_REASON: text, FLYWHEEL_NEXT: next };
    queue = queue
      .then(() => runNotifier({ ...context, dir: context.layout.root }, script, variables))
      .catch((error) => [`warning: the notify command did not run: ${troubleOf(error).message}`])
      .then((lines) => onNotice?.(lines));
  }

  return {
    look(floor: Floor): void {
      if (!script) return;
      const units = parkedIn(floor);
      for (const unit of units.filter((each) => !parked.has(keyOf(each))))
        send("parked", whyParked(unit) ?? "", settlingCommands(floor, unit).command, unit.id);
      parked = new Set(units.map(keyOf));
      const freeze = frozenIn(floor);
      if (freeze && !frozen) send("frozen", freezeHold(freeze).reason, freezeHold(freeze).fix);
      frozen = freeze;
    },
    ended: (reason: string) => send("ended", reason, "flywheel report"),
    /** Settles once all that was sent has run. */
    drained: () => queue,
  };
}

export type Herald = ReturnType<typeof openHerald>;
