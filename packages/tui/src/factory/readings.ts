import type { Paragraph } from "../draw/prose.js";
import type { Readings, Source } from "./source.js";
import type { Loaded } from "./view.js";

/** A reading is repeated only after this many times as long as it took. */
const REST = 10;

interface Slot {
  readonly key: string;
  /** What the factory was like when it began. */
  readonly stamp: string;
  loaded?: Loaded<unknown>;
  pending?: Promise<void>;
  restsUntil: number;
}

/** An error as its cause and its fix. */
export function errorParagraphs(error: unknown): Paragraph[] {
  const { message = String(error), fix }: { message?: string; fix?: string } = Object(error);
  return [{ text: message, style: "bad" }, ...(fix ? [{ text: `fix: ${fix}` }] : [])];
}

/** Holds the reading that the page shows. What it has stays in sight while it reads again. */
export function openReadings(source: Source, onLoad: () => void) {
  let slot: Slot | undefined;
  const keyOf = (name: string, argument: string) => `${name} ${argument}`;
  return {
    loaded: <Name extends keyof Readings>(name: Name, argument: string) =>
      slot?.key === keyOf(name, argument) ? (slot.loaded as Loaded<Readings[Name]> | undefined) : undefined,

    /** Starts a reading, unless it is under way or up to date. An `urgent` one does not rest first. */
    want(name: keyof Readings, argument: string, stamp: string, urgent: boolean): Promise<void> | undefined {
      const key = keyOf(name, argument);
      const known = slot?.key === key ? slot : undefined;
      if (known && (known.pending || known.stamp === stamp || (!urgent && performance.now() < known.restsUntil)))
        return known.pending;
      const started = performance.now();
      const next: Slot = { key, stamp, loaded: known?.loaded, restsUntil: 0 };
      const end = (loaded: Loaded<unknown>) => {
        const now = performance.now();
        Object.assign(next, { loaded, pending: undefined, restsUntil: now + REST * (now - started) });
        onLoad();
      };
      // The frame that says "Reading…" goes out before a reading that blocks begins.
      next.pending = new Promise((begin) => setImmediate(begin))
        .then((): Promise<unknown> => source.read[name](argument))
        .then(
          (value) => end({ value }),
          (error) => end({ error: errorParagraphs(error) }),
        );
      slot = next;
      return next.pending;
    },
  };
}
