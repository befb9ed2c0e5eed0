import type { Lesson } from "@flywheel-factory/ledger/internal";
import { writing } from "../../record/context.js";
import type { Context } from "../../run/context.js";
import { type Offer, offersOf } from "../../run/learnings/offers.js";
import { addLearning } from "./add.js";
import { dismissLearning } from "./dismiss.js";
import { historyOf, type KeptLearning, type Untriaged } from "./history.js";
import { exportReport } from "./report.js";
import { submitFeedback } from "./submit.js";
import { writeLearnings } from "./view.js";

/** What has been learned, and what might be. */
export interface Feedback {
  readonly learnings: readonly KeptLearning[];
  /** The rejected directions that new units are told of. */
  readonly directions: readonly Lesson[];
  readonly untriaged: readonly Untriaged[];
  readonly offers: readonly Offer[];
}

export function feedbackOf(context: Context) {
  return {
    /** Every learning, and the signals and failures that await one. */
    list(): Feedback {
      const floor = context.ledger.floor();
      const directions = floor.learned.lessons.filter(({ severity }) => !severity);
      return { ...historyOf(context.ledger), directions, offers: offersOf(floor) };
    },
    /** Records a learning. */
    add: writing(context, addLearning),
    /** Retires a learning or a rejected direction. */
    dismiss: writing(context, dismissLearning),
    /** Writes `.flywheel/learnings.md` anew. */
    regen: writing(context, async () => ({ path: writeLearnings(context) })),
    /** The learnings about flywheel itself that stand, redacted. They are also written to `out`. */
    export: (out?: string) => exportReport(context, out),
    /** Sends those that have not been sent, as one GitHub issue. */
    submit: writing(context, submitFeedback),
  };
}
