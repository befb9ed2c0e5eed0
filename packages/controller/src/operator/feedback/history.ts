import { type Entry, isNative, type Learning, type Ledger } from "@flywheel-factory/ledger";
import { dismissalIn, learningIn, numbered } from "@flywheel-factory/ledger/internal";
import { textIn } from "../../record/fields.js";

/** A learning, with what has become of it. */
export interface KeptLearning extends Learning {
  readonly at: string;
  /** Why it no longer counts. */
  readonly dismissed?: string;
  /** The issue that it was sent in. */
  readonly sent?: string;
}

/** A signal of one unit that no later learning names. */
export interface Untriaged {
  readonly task: string;
  readonly signal: string;
  readonly count: number;
}

/** The ends of an attempt that count as signals. */
const ENDINGS = ["capped", "stalled", "silent"];

/** Every name that a learning may triage. The last two come only from the Go flywheel. */
export const SIGNALS = [
  ...["git-write", "no-plan", "off-course", "permission-denied", "no-direction", "provider-error", ...ENDINGS],
  ...["no-writes", "failed-dirty"],
];

function signalIn(entry: Entry): string | undefined {
  if (entry.kind === "signal") return textIn(entry, "signal");
  if (!isNative(entry) || entry.kind !== "finished") return undefined;
  return entry.cause === "provider" ? "provider-error" : ENDINGS.find((ending) => ending === entry.reason);
}

/** Every learning, oldest first, and the signals that await one. It reads all of history. */
export function historyOf(ledger: Ledger): { learnings: KeptLearning[]; untriaged: Untriaged[] } {
  const floor = ledger.floor();
  const learnings = new Map<string, KeptLearning>();
  const untriaged = new Map<string, Untriaged>();
  const amend = (id: string, change: Partial<KeptLearning>) => {
    const known = learnings.get(id);
    if (known) learnings.set(id, { ...known, ...change });
  };
  const next = (entry: Entry) => {
    const id = numbered("L", learnings.size + 1);
    const paths = floor.learned.lessons.find((lesson) => lesson.id === id)?.paths;
    return learningIn(entry, id, paths ?? floor.unit(entry.task)?.header.Owns);
  };

  for (const entry of ledger.stream()) {
    const { task, ts: at } = entry;
    const signal = signalIn(entry);
    if (signal) {
      const key = `${task} ${signal}`;
      untriaged.set(key, { task, signal, count: (untriaged.get(key)?.count ?? 0) + 1 });
    }
    const learning = entry.kind === "learning" && next(entry);
    if (learning) {
      learnings.set(learning.id, { ...learning, at });
      for (const name of learning.signals ?? []) untriaged.delete(`${task} ${name}`);
    }
    const dismissal = dismissalIn(entry);
    if (dismissal) amend(dismissal.id, { dismissed: dismissal.note });
    if (isNative(entry) && entry.kind === "feedback_sent") for (const id of entry.ids) amend(id, { sent: entry.url });
  }
  return { learnings: [...learnings.values()], untriaged: [...untriaged.values()] };
}

export const stands = ({ dismissed }: KeptLearning): boolean => dismissed === undefined;

/** The newest learnings that stand, oldest first. */
export function recentLearnings(ledger: Ledger, count = 5): KeptLearning[] {
  if (count === 0 || ledger.floor().learned.learnings === 0) return [];
  return historyOf(ledger).learnings.filter(stands).slice(-count);
}
