import type { DriveOptions, DriveResult, Factory, FactoryOptions, Progress } from "@flywheel-factory/controller";
import type { LedgerEvent } from "@flywheel-factory/ledger";
import { driveLines, newsLines, plain } from "@flywheel-factory/tui";
import type { LiveView } from "@flywheel-factory/tui/live";
import { BaseCommand } from "./base-command.js";
import { EXIT } from "./exit-codes.js";
import type { Panes } from "./panes/panes.js";
import { arrivalLines, outcomeLines, previewLines } from "./printers/drive.js";
import { goalCheckLines } from "./printers/goal-check.js";
import { askingLine, planLines } from "./printers/plan.js";

const FRAME_MS = 100;

function sceneOf({ floor, actions, busy, activity, landed, spend }: Progress, view: Factory["view"]) {
  return {
    title: `flywheel drive · landed ${landed} of ${landed + floor.open.size}`,
    units: actions.flatMap((step) => {
      const unit = floor.open.get(step.task);
      if (!unit) return [];
      const isBusy = busy.has(unit.id);
      // A worker is read as the factory view reads it, so that the two agree. The other roles keep no log.
      const doing = (isBusy && view.activity(unit)) || { line: activity.get(unit.id) };
      return { unit, step, busy: isBusy, activity: doing };
    }),
    floor,
    skin: view.skin(),
    spend,
    now: new Date(),
  };
}

/** A command that runs a drive and shows it: live on a terminal, and one line per event elsewhere. */
export abstract class DrivingCommand extends BaseCommand {
  #view: LiveView | undefined;

  /** A line that went straight to the terminal would move the view from where it is erased. */
  protected override printAside(...lines: readonly string[]): void {
    if (process.stderr.isTTY) this.#view?.clear();
    super.printAside(...lines);
  }

  /** A terminal has the view for the routine, so only news scrolls past above it. */
  protected linesFor(event: LedgerEvent, live: boolean): string[] {
    return live ? newsLines(event) : driveLines(event);
  }

  protected async drive(where: FactoryOptions, options: DriveOptions & { tmux?: boolean } = {}): Promise<DriveResult> {
    const tmux = options.tmux ? await import("./panes/tmux.js") : undefined;
    await tmux?.requireTmux();
    const live = process.stdout.isTTY && !this.jsonEnabled() ? await import("@flywheel-factory/tui/live") : undefined;
    const view = live?.openLiveView(process.stdout);
    this.#view = view;
    let panes: Panes | undefined;
    /** While tmux has the terminal, what would be printed waits here. */
    let withheld: string[] | undefined;
    let attached: Promise<void> | undefined;
    const ended = new AbortController();
    const print = (lines: readonly string[]) => {
      for (const line of lines) withheld ? withheld.push(line) : view ? view.print(plain(line)) : this.print(line);
    };
    const onEvent = (event: LedgerEvent) => {
      panes?.event(event);
      print(this.linesFor(event, !!view));
    };
    const factory = await this.open(where.dir, { ...where, onEvent });

    const onStart: DriveOptions["onStart"] = async ({ directed }) => {
      if (!tmux) return;
      panes = await (await import("./panes/panes.js")).openPanes(factory.root, directed);
      const { session } = panes;
      this.printAside(session ? `to watch: tmux attach -t ${session}` : 'the panes are in the tmux window "flywheel"');
      if (!session || !view || !process.stdin.isTTY) return;
      withheld = [];
      attached = tmux.attach(session, ended.signal).then(() => {
        const lines = withheld ?? [];
        withheld = undefined;
        print(lines);
      });
    };

    let drawnAt = 0;
    let summary: string[] = [];
    let result: DriveResult;
    try {
      result = await factory.drive({
        ...options,
        signal: this.interruption(),
        ship: options.ship && { ...options.ship, onWait: (why) => print([why]) },
        onQueued: () => this.printAside("another drive is running here; this one starts when it ends"),
        onStart,
        onNotice: print,
        onRest: (goals) =>
          print([
            ...goals.flatMap(goalCheckLines),
            "watching: flywheel inbox lists what waits for you; Ctrl-C ends the drive",
          ]),
        onAsking: (goal) => print([askingLine(goal)]),
        onPlanning: (line) => panes?.planning(line),
        onPlan: (plan) => print(planLines(plan)),
        onArrival: (arrival) => print(arrivalLines(arrival)),
        onPreview: (preview) => print(previewLines(preview, options.until)),
        onActivity: (action, line) => panes?.activity(action, line),
        onProgress(progress) {
          if (!live || !view || withheld) return;
          if (progress.floor.open.size === 0) return view.clear();
          if (performance.now() - drawnAt < FRAME_MS) return;
          drawnAt = performance.now();
          const scene = sceneOf(progress, factory.view);
          view.draw((size) => live.progressOf(scene, size));
        },
      });
      if (result.outcome) summary = outcomeLines(result.outcome, result);
    } finally {
      panes?.end(summary);
      ended.abort();
      await attached;
      view?.clear();
    }

    const { outcome, preview, goals = [], waiting = [] } = result;
    this.print(...summary);
    if (outcome?.interrupted) process.exitCode = EXIT.interrupted;
    else if (
      outcome?.notLanded.some(({ status }) => !options.noLand || status !== "passed") ||
      goals.some(({ met }) => !met) ||
      waiting.length > 0
    )
      process.exitCode = EXIT.gauges;
    else if (!outcome && preview.problems.length > 0) process.exitCode = EXIT.error;
    return result;
  }
}
