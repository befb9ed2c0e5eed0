import type { Tone } from "../draw/line.js";
import type { Paragraph } from "../draw/prose.js";
import type { Verb } from "./source.js";

/** What a page shows. */
export interface Place {
  readonly view: string;
  /** The unit, the text that was searched for, or whatever else the view is about. */
  readonly subject?: string;
  readonly tab?: string;
  /** Whose log it shows, if not the latest attempt's. */
  readonly attempt?: string;
  /** Only these units. */
  readonly tasks?: readonly string[];
  /** The text of a page that shows one row in full. */
  readonly text?: readonly Paragraph[];
}

export interface Sort {
  readonly column: string;
  readonly reversed: boolean;
}

/** A place, and how far a person has got in it. */
export interface Page extends Place {
  readonly cursor: number;
  /** The id of the row that the cursor was put on. The cursor follows it when the rows move. */
  readonly selected?: string;
  readonly top: number;
  /** A text page stays at its focus until it is scrolled. */
  readonly isScrolled?: boolean;
  /** A text page keeps to its end as it grows. */
  readonly follows?: boolean;
  readonly filter: string;
  readonly sort?: Sort;
}

/** An action that is yet to be confirmed. */
export interface Intent {
  readonly verb: Verb;
  readonly tasks: readonly string[];
  readonly text: string;
}

/** What the keys are being typed into. */
export type Prompt =
  { readonly kind: "command" | "filter"; readonly text: string } | ({ readonly kind: "message" | "confirm" } & Intent);

export interface Flash {
  readonly text: string;
  readonly tone: Tone;
}

/** A page, and the way to it. */
export interface Spot {
  readonly page: Page;
  /** The pages that Esc goes back to, the nearest last. */
  readonly under: readonly Page[];
  /** The view that was last opened by name. */
  readonly named: Place;
}

/** Why an action was not done, or did not go well. */
export interface Failure {
  readonly code?: string;
  readonly message: string;
  readonly fix?: string;
}

/** All that a person has done to the view. */
export interface State extends Spot {
  /** Where `[` and `]` lead, the nearest last. */
  readonly behind: readonly Spot[];
  readonly ahead: readonly Spot[];
  /** The view that was opened by name before this one. */
  readonly previous?: Place;
  /** Of the action that the latest key asked for. */
  readonly failure?: Failure;
  readonly prompt?: Prompt;
  readonly marks: readonly string[];
  readonly flash?: Flash;
  /** What the last action printed. */
  readonly result: readonly Paragraph[];
  readonly window: "24h" | "7d" | "30d";
  readonly header: boolean;
  readonly crumbs: boolean;
  readonly wide: boolean;
  readonly fullscreen: boolean;
  readonly wraps: boolean;
}

export const pageAt = (place: Place): Page => ({
  ...place,
  cursor: 0,
  top: 0,
  filter: "",
  follows: place.tab === "log",
});

const HOME: Place = { view: "units" };

export const START: State = {
  page: pageAt(HOME),
  under: [],
  named: HOME,
  behind: [],
  ahead: [],
  marks: [],
  result: [],
  window: "24h",
  header: true,
  crumbs: true,
  wide: false,
  fullscreen: false,
  wraps: true,
};
