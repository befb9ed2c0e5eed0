import { seatOf } from "../../config/roles.js";
import type { Config } from "../../config/schema.js";
import { requireWorker, type Seat } from "../../config/workers.js";

type Member = NonNullable<Config["review"]["panel"]>[number];

/** One reviewer. Its `name` is its persona, with a number if the panel has that persona twice. */
export interface Reviewer extends Seat, Pick<Member, "persona" | "focus"> {
  readonly name: string;
}

const USUAL = ["correctness", "tests", "errors", "contract", "docs"];
const BUILT_IN = [...USUAL, "security", "cross-os", "integration", "reviewer"];

/** A reviewer on its own worker, or else on `fallback`, or else as staffed. */
export function reviewerOf(config: Config, { persona, focus, worker, model }: Member, fallback?: string): Reviewer {
  const own = (worker ?? fallback) === undefined ? undefined : requireWorker(config, worker ?? fallback);
  const seat = own ? { worker: own, model: own.model } : seatOf(config, "reviewer");
  const subject = focus ?? (BUILT_IN.includes(persona) ? undefined : `${persona}.`);
  return { ...seat, model: model ?? seat.model, persona, name: persona, focus: subject };
}

/** The config's panel, or the usual one. */
export function panelOf(config: Config, fallback?: string): Reviewer[] {
  const members = config.review.panel ?? USUAL.map((persona) => ({ persona }));
  return members.map((member, index) => {
    const twins = members.slice(0, index).filter(({ persona }) => persona === member.persona).length;
    return { ...reviewerOf(config, member, fallback), ...(twins > 0 && { name: `${member.persona}.${twins + 1}` }) };
  });
}

/** A small change gets the panel's reviewers of correctness alone. */
export function scoped(config: Config, panel: readonly Reviewer[], diff: string, fallback?: string) {
  const lines = diff.match(/^(?!\+\+\+ |--- )[+-]/gm)?.length ?? 0;
  if (lines >= config.review.panel_min_lines) return { seats: panel };
  const own = panel.filter(({ persona }) => persona === "correctness");
  const seats = own.length > 0 ? own : [reviewerOf(config, { persona: "correctness" }, fallback)];
  return { seats, note: `${lines} changed lines, under review.panel_min_lines` };
}
