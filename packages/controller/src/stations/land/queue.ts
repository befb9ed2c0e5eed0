import { bisect, buildStack, findObstacle, type Layer, moveBranch, type Obstacle } from "@flywheel-factory/landing";
import { type Draft, isGreen, type Unit } from "@flywheel-factory/ledger";
import { changedPaths } from "@flywheel-factory/workcell";
import type { Context } from "../../run/context.js";
import { checksOf } from "../../run/gates/base.js";
import { lostNeedsOn } from "../../run/lost-need.js";
import { secretAdded } from "../../run/secrets.js";
import { requireTarget } from "../../run/target.js";
import { isMeantToMend, needsToLand } from "../../schedule/landable.js";
import { describeWait } from "../../schedule/waits/table.js";
import { blame } from "./blame.js";
import { changeOf, type UnitChange } from "./change.js";
import { type Gauged, gaugeStack } from "./gauge-stack.js";
import type { Message } from "./message/compose.js";
import { openMessages } from "./message/messages.js";
import { answerRefusal } from "./message/refused.js";
import type { Delay, Landing, MergeOptions } from "./outcome.js";
import { deferredEvent, landedEvents } from "./recover.js";
import { conflictWith, failureWith, sendBack } from "./send-back.js";

type UnitLayer = Layer<UnitChange>;

/** Passed units on their way to the branch. Whoever runs it holds the landing lock, and the lease of each. */
export class Queue {
  readonly #waiting: Map<string, Unit>;
  /** Units with a file of the user's in their way. Each is tried on its own, to name just that file. */
  readonly #apart = new Set<string>();
  /** The failures on each tree, so that a later pass there shows as flaky. */
  readonly #failures = new Map<string, readonly Draft<"validated">[]>();
  readonly #messages = new Map<string, Message>();
  #branch = "";
  #tip = "";
  #greenTip: string | undefined;

  constructor(
    private readonly context: Context,
    units: readonly Unit[],
    private readonly options: MergeOptions,
    private readonly onSettled: (landing: Landing) => void,
  ) {
    this.#waiting = new Map(units.map((unit) => [unit.id, unit]));
  }

  /** Each turn settles a unit or more, or finds that a person has moved the branch. */
  async drain(): Promise<void> {
    while (this.#waiting.size > 0) {
      this.options.signal?.throwIfAborted();
      ({ branch: this.#branch, tip: this.#tip } = await requireTarget(this.context, this.options.onto));
      const units = await this.#nextUnits();
      if (units.length > 0 && (await this.#findMessages(units))) await this.#landStack(units);
    }
  }

  #settle(landing: Landing): void {
    this.#waiting.delete(landing.task);
    this.onSettled(landing);
  }

  /** The units of the next stack. Each goes only with its needs, or onto a tip that has them. */
  async #nextUnits(): Promise<Unit[]> {
    const floor = this.context.ledger.floor();
    const lostNeedOf = lostNeedsOn(this.context, this.#tip);
    for (const unit of this.#waiting.values()) {
      const need = needsToLand(floor, unit).find((id) => !this.#waiting.has(id));
      const lost = need ? undefined : await lostNeedOf(unit);
      const wait = need
        ? { reason: `it is built on ${need}, which has not landed`, fix: `flywheel explain ${need}` }
        : lost && describeWait(lost, unit.id);
      if (!wait) continue;
      await this.#defer([unit], wait);
      return [];
    }
    const all = [...this.#waiting.values()];
    if (!all.some(({ id }) => this.#apart.has(id))) return all;
    const free = all.filter((unit) => needsToLand(floor, unit).length === 0);
    const alone = free.find(({ id }) => this.#apart.has(id));
    if (alone) return [alone];
    // Needs that form a cycle leave none free.
    return free.length > 0 ? free : all.slice(0, 1);
  }

  /** Gives each unit its commit's message. False if one was refused, and so has left the queue. */
  async #findMessages(units: readonly Unit[]): Promise<boolean> {
    const { context, options } = this;
    const messageOf = await openMessages(context, { tip: this.#tip, signal: options.signal });
    for (const unit of units.filter(({ id }) => !this.#messages.has(id))) {
      const message = await messageOf(unit);
      if ("refusal" in message) {
        const answer = await answerRefusal(context, unit, message);
        if ("wait" in answer) await this.#defer([unit], answer.wait);
        else this.#settle(answer.landing);
      } else this.#messages.set(unit.id, message);
    }
    return units.every(({ id }) => this.#messages.has(id));
  }

  async #landStack(units: readonly Unit[]): Promise<void> {
    const { context, options } = this;
    const { signal } = options;
    const { layers: stacked, conflicts } = await buildStack(
      context.repo,
      this.#tip,
      units.map((unit) => ({ ...changeOf(context, unit, signal), ...this.#messages.get(unit.id) })),
    );
    // A conflict with a layer waits for the next turn, when that layer has landed or gone.
    for (const { change, commit, paths } of conflicts.filter(({ parent }) => parent === this.#tip)) {
      const why = conflictWith(this.#branch, paths);
      this.#settle(await sendBack(context, change.unit, { from: this.#tip, commit, why, conflicts: paths }));
    }
    const layers = await this.#belowSecrets(stacked);
    const to = layers.at(-1)?.commit;
    if (!to) return;
    const obstacle = await findObstacle(context.repo, { branch: this.#branch, from: this.#tip, to });
    if (obstacle) return this.#standAside(layers, obstacle);

    let landed = 0;
    const culprit = await bisect<Gauged>(layers.length, {
      measure: (count, { last }) => this.#measure(layers.slice(landed, count), last),
      isGreen: ({ green }) => green,
      land: async (count, gauged) => {
        const moved = await this.#move(layers.slice(landed, count), gauged);
        landed = count;
        return moved;
      },
    });
    const unit = culprit && layers[culprit.index]?.change.unit;
    if (unit) await this.#turnAway(unit, culprit.verdict);
  }

  /** The layers under the first that adds a secret. That one goes back once it lies on the tip itself. */
  async #belowSecrets(layers: readonly UnitLayer[]): Promise<readonly UnitLayer[]> {
    const { context } = this;
    for (const [index, { change, parent, commit }] of layers.entries()) {
      const note = await secretAdded(context, parent, commit);
      if (!note) continue;
      if (index > 0) return layers.slice(0, index);
      this.#settle(await sendBack(context, change.unit, { from: parent, commit, why: { causes: [], note } }));
      return [];
    }
    return layers;
  }

  async #measure(layers: readonly UnitLayer[], last: boolean): Promise<Gauged> {
    const members = layers.map(({ change }) => change.unit);
    const commit = layers.at(-1)?.commit ?? this.#tip;
    const candidate = { tip: this.#tip, commit, members, last, signal: this.options.signal };
    const gauged = await gaugeStack(this.context, candidate);
    const earlier = this.#failures.get(gauged.tree) ?? [];
    if (!gauged.green) {
      const readings = members.slice(-1).flatMap(gauged.readingsOf);
      const red = readings.filter((reading) => !isGreen(reading));
      this.#failures.set(gauged.tree, red);
      return gauged;
    }
    const asFlaky = (reading: Draft<"validated">): Draft<"validated"> => {
      const failure = earlier.find(({ command }) => command === reading.command && !command.includes("FLYWHEEL_BASE"));
      return failure && !reading.cause ? { ...reading, cause: "flaky", first_log: failure.path } : reading;
    };
    return { ...gauged, readingsOf: (unit) => gauged.readingsOf(unit).map(asFlaky) };
  }

  /** Announces the move with its readings, makes it, and records it. False if the branch did not move. */
  async #move(layers: readonly UnitLayer[], { commit: to, tree, readingsOf }: Gauged): Promise<boolean> {
    const { context } = this;
    const [branch, from] = [this.#branch, this.#tip];
    const checks = checksOf(context);
    const { gates } = context.config.integration;
    const moves = layers.map(({ change: { unit }, commit }) => ({
      unit,
      intent: { branch, from, commit, head: commit === to ? undefined : to, tree, checks },
    }));
    await context.record(
      moves.flatMap(({ unit, intent }): Draft[] => [
        ...readingsOf(unit),
        { task: unit.id, kind: "landing", ...intent, gates },
      ]),
    );
    const moved = await moveBranch(context.repo, { branch, from, to });
    if (moved.kind !== "moved") {
      const reason = moved.kind === "stale" ? `${branch} moved while the gates ran` : moved.obstacle.reason;
      await context.record(moves.map(({ unit, intent }) => deferredEvent(unit.id, intent, reason)));
      if (moved.kind === "obstructed") await this.#standAside(layers, moved.obstacle);
      return false;
    }
    await context.record(moves.flatMap(({ unit, intent }) => landedEvents(unit, intent, this.options.note)));
    this.#tip = this.#greenTip = to;
    for (const { unit, intent } of moves) this.#settle({ task: unit.id, result: "landed", commit: intent.commit });
    return true;
  }

  /** Keeps the layers that something of the user's is in the way of from holding the others up. */
  async #standAside(layers: readonly UnitLayer[], obstacle: Obstacle): Promise<void> {
    const units = layers.map(({ change }) => change.unit);
    if (layers.length === 1 || obstacle.paths.length === 0) return this.#defer(units, obstacle);
    const meet = (a: string, b: string) => `${a}/`.startsWith(`${b}/`) || `${b}/`.startsWith(`${a}/`);
    const blocked: Unit[] = [];
    for (const { change, parent, commit } of layers) {
      const paths = await changedPaths(this.context.repo, parent, commit);
      if (paths.some((path) => obstacle.paths.some((theirs) => meet(path, theirs)))) blocked.push(change.unit);
    }
    for (const { id } of blocked.length > 0 ? blocked : units) this.#apart.add(id);
  }

  /** Deals with a unit that fails alone on the tip. */
  async #turnAway(unit: Unit, gauged: Gauged): Promise<void> {
    const { context } = this;
    const [branch, from] = [this.#branch, this.#tip];
    const tip = { branch, commit: from, isGreen: this.#greenTip === from, signal: this.options.signal };
    const { readings, wait } = await blame(context, unit, gauged.readingsOf(unit), tip);
    if (!wait) {
      const failure = { from, commit: gauged.commit, why: await failureWith(context, unit, branch, from), readings };
      return this.#settle(await sendBack(context, unit, failure));
    }
    await context.record(readings);
    // Behind a red tip only its fix can land.
    const red = readings.filter(({ cause }) => cause === "base");
    const others = [...this.#waiting.values()].filter(
      (other) => other !== unit && red.length > 0 && !red.some(({ command }) => isMeantToMend(other, command)),
    );
    await this.#defer([unit, ...others], wait);
  }

  async #defer(units: readonly Unit[], { reason, fix, cause }: Delay): Promise<void> {
    const where = { branch: this.#branch, from: this.#tip };
    await this.context.record((floor) =>
      units.flatMap(({ id: task, pass }): Draft[] => {
        const { deferred } = floor.unit(task) ?? {};
        const isKnown = deferred?.reason === reason && deferred.fix === fix && deferred.from === this.#tip;
        return isKnown
          ? []
          : [{ task, kind: "landing_deferred", ...where, commit: pass?.commit ?? this.#tip, reason, fix, cause }];
      }),
    );
    for (const { id: task } of units) this.#settle({ task, result: "waiting", reason, fix, cause });
  }
}
