import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Source } from "@flywheel-factory/tui/factory";
import { Errors, Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { fail, trouble } from "../fail.js";
import { duration, session } from "../flags.js";
import { packageRoot } from "../package-root.js";
import { realImport } from "../real-import.js";
import type * as Terminal from "../view/terminal.js";

type Size = { readonly width?: number; readonly height?: number };

const time = Flags.custom<Date>({
  helpValue: "TIME",
  async parse(text) {
    if (/^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text))) return new Date(text);
    throw new Errors.CLIError(`failed: "${text}" must be a time such as 2027-01-31T07:30:00Z`);
  },
});

const fromEnvironment = (name: string) =>
  /^[1-9]\d{0,2}$/.test(process.env[name] ?? "") ? Number(process.env[name]) : undefined;

async function pathInFleet(name: string): Promise<string> {
  const { openFleet } = await import("@flywheel-factory/controller/fleet");
  const fleet = openFleet();
  const roots = fleet.list();
  const root = roots.find((each) => each.name === name);
  if (root) {
    const visit = await fleet.visit(root);
    if (!("problem" in visit) || visit.state !== "missing") return root.path;
    throw trouble("not-found", visit.problem, visit.fix);
  }
  const fix = roots.length > 0 ? `it has ${roots.map((each) => each.name).join(", ")}` : "flywheel fleet add PATH";
  throw trouble("not-found", `the fleet has no factory "${name}"`, fix);
}

export class Factory extends BaseCommand {
  static override summary = "Watch the floor, and act on it";
  static override description =
    "On a terminal it fills the screen and follows the ledger: ? lists the keys. Elsewhere it prints the floor once. Inside a factory, flywheel alone does the same.";
  static override examples = [
    "flywheel factory",
    "flywheel factory --once",
    `flywheel factory --keys ': "andon" <enter>' --frames`,
  ];
  static override flags = {
    once: Flags.boolean({ summary: "Print the floor once, as plain lines" }),
    plain: Flags.boolean({ summary: "Keep those lines up to date, with no keys" }),
    ctx: Flags.string({ summary: "Open this factory of the fleet", helpValue: "NAME" }),
    readonly: Flags.boolean({ summary: "Offer no action" }),
    keys: Flags.string({
      summary: 'Press these keys, such as j <enter> "text" <ctrl-a> <pgup>, and print the screen',
      helpValue: "SEQ",
      exclusive: ["plain"],
    }),
    frames: Flags.boolean({ summary: "Print the screen after each key, as [{key, frame}]", exclusive: ["plain"] }),
    interval: duration({ summary: "How often to look at what is not in the ledger (default: 2s)" }),
    width: Flags.integer({ summary: "The columns of what is printed", min: 20, max: 1000, helpValue: "N" }),
    height: Flags.integer({ summary: "The lines of what is printed", min: 5, max: 100_000, helpValue: "N" }),
    now: time({ summary: "Count ages from this time. It implies --readonly" }),
    session,
  };

  async run() {
    const { flags } = await this.parse(Factory);
    const { now, interval = 2000 } = flags;
    const { parseKeys } = await import("@flywheel-factory/tui/factory");
    const { openSource } = await import("../view/open-source.js");
    const strokes = flags.keys !== undefined || flags.frames ? parseKeys(flags.keys ?? "") : undefined;
    const { stdin, stdout } = process;
    const isLive = stdout.isTTY && !strokes && !flags.once && !this.jsonEnabled();
    const ended = new AbortController();
    const signal = isLive || strokes ? AbortSignal.any([this.interruption(), ended.signal]) : ended.signal;
    const source = await openSource(flags.ctx === undefined ? flags.dir : await pathInFleet(flags.ctx), {
      open: (dir, options) => this.open(dir, { ...options, now: now && (() => now) }),
      actor: flags.readonly || now ? undefined : { session: flags.session ?? "lead", signal },
    });

    // Ctrl-C is how a person leaves a view, but a script must be able to tell that it was killed.
    if (isLive || strokes)
      for (const name of ["SIGTERM", "SIGHUP"]) process.once(name, () => (process.exitCode = EXIT.interrupted));
    if (strokes) return this.replay(source, strokes, flags);
    if (!isLive) return this.printOnce(source, flags);
    if (flags.plain || !stdin.isTTY || process.env.TERM === "dumb")
      return this.keepPrinting(source, flags, interval, signal);
    await this.present(source, interval, signal).finally(() => ended.abort());
    return undefined;
  }

  private async present(source: Source, interval: number, signal: AbortSignal) {
    const { openSession } = await import("@flywheel-factory/tui/factory");
    const { present } = await realImport<typeof Terminal>(new URL("dist/terminal.mjs", pathToFileURL(packageRoot)));
    if (signal.aborted) return;
    const view = openSession(source, { width: process.stdout.columns || 80, height: process.stdout.rows || 24 });
    signal.addEventListener("abort", view.close);
    view.follow(interval);
    await present(view);
  }

  private async replay(
    source: Source,
    strokes: readonly { word: string; keys: readonly string[] }[],
    flags: Size & { frames: boolean },
  ) {
    const { openSession } = await import("@flywheel-factory/tui/factory");
    const { width = fromEnvironment("COLUMNS") ?? 100, height = fromEnvironment("LINES") ?? 30 } = flags;
    const view = openSession(source, { width, height });
    const frames = [];
    for (const { word, keys } of [{ word: "", keys: [] }, ...strokes]) {
      // The keys that follow a refused action were meant for its prompt.
      if (view.closed.aborted || view.failure()) break;
      for (const key of keys) {
        view.press(key);
        await view.settled();
        if (view.failure()) break;
      }
      frames.push({ key: word, frame: view.frame().join("\n") });
    }
    view.close();
    if (flags.frames && !this.jsonEnabled()) this.logJson(frames);
    else this.log("%s", frames.at(-1)?.frame);
    if (view.failure()) fail("factory", view.failure());
    return frames;
  }

  private async printOnce(source: Source, { width = process.stdout.columns || undefined, height }: Size) {
    const { openLookout, sheetOf, snapshotOf } = await import("@flywheel-factory/tui/factory");
    const lookout = openLookout(source);
    lookout.readUnits(this.jsonEnabled() ? undefined : (height ?? 0));
    const scene = lookout.look();
    if (this.jsonEnabled()) return snapshotOf(scene);
    this.log("%s", sheetOf(scene, { width, height }));
    return undefined;
  }

  private async keepPrinting(source: Source, { width, height }: Size, interval: number, signal: AbortSignal) {
    const { openLookout, sheetOf } = await import("@flywheel-factory/tui/factory");
    const { openLiveView } = await import("@flywheel-factory/tui/live");
    const lookout = openLookout(source);
    const view = openLiveView(process.stdout);
    while (!signal.aborted) {
      view.draw((room) => sheetOf(lookout.look(), { width: width ?? room.width, height: height ?? room.height }));
      await setTimeout(interval, undefined, { signal }).catch(() => undefined);
    }
    return undefined;
  }
}
