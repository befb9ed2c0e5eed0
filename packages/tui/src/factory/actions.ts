import { isClosed, isInFlight } from "@flywheel-factory/ledger";
import type { UnitRow } from "./scene.js";
import type { Verb } from "./source.js";
import type { Intent } from "./state.js";

interface Action {
  readonly key: string;
  readonly label: string;
  /** The question, with `%` for the units. */
  readonly question: string;
  readonly about: string;
  /** What to type first, if it needs a text. */
  readonly asks?: string;
  /** Whether the header offers it for a unit. That is only a hint: the controller decides. An action on the factory has none. */
  readonly suits?: (row: UnitRow) => boolean;
}

/** Whether the controller names this command among those that settle the unit. */
const settles = (verb: Verb) => (row: UnitRow) => !!row.concern?.commands?.some(({ name }) => name === verb);
const isFinished = ({ unit }: UnitRow) => unit.status === "finished" && !unit.question;
const isOpen = ({ unit }: UnitRow) => !isClosed(unit);

/** Every action, the likeliest to be wanted first. */
export const ACTIONS: Readonly<Record<Verb, Action>> = {
  answer: {
    key: "m",
    label: "answer",
    question: "Answer %",
    about: "answer the worker's question",
    asks: "Your answer to",
    suits: settles("answer"),
  },
  approve: {
    key: "a",
    label: "approve",
    question: "Approve %",
    about: "approve a parked unit",
    suits: settles("approve"),
  },
  reject: {
    key: "X",
    label: "reject",
    question: "Reject %",
    about: "reject it, with a note",
    asks: "What must change in",
    suits: settles("reject"),
  },
  retry: {
    key: "r",
    label: "retry",
    question: "Retry %",
    about: "retry a stopped unit",
    suits: settles("retry"),
  },
  stop: {
    key: "K",
    label: "stop",
    question: "Stop %",
    about: "stop its agent; the work stays",
    suits: ({ unit }) => isInFlight(unit),
  },
  validate: {
    key: "v",
    label: "validate",
    question: "Validate %",
    about: "validate: its gates and owns",
    suits: isFinished,
  },
  pass: { key: "i", label: "inspect", question: "Inspect % as a pass", about: "inspect: pass", suits: isFinished },
  rework: {
    key: "I",
    label: "rework",
    question: "Inspect % as rework",
    about: "inspect: rework, with a note",
    asks: "What must change in",
    suits: isFinished,
  },
  steer: {
    key: "s",
    label: "steer",
    question: "Steer %",
    about: "steer: tell the worker more",
    asks: "What to tell",
    suits: isOpen,
  },
  withdraw: { key: "x", label: "withdraw", question: "Withdraw %", about: "withdraw the unit", suits: isOpen },
  suspend: {
    key: "Z",
    label: "suspend",
    question: "Suspend the factory, so that no agent starts",
    about: "suspend the factory",
  },
  thaw: { key: "R", label: "thaw", question: "Thaw the factory", about: "thaw the factory" },
};

export const VERBS = Object.keys(ACTIONS) as Verb[];

/** The units of an action, with their number first if a short line might not hold them all. */
export const showTasks = (tasks: readonly string[]): string =>
  tasks.length > 3 ? `${tasks.length} units (${tasks.slice(0, 3).join(", ")}, …)` : tasks.join(", ");

export const describeIntent = ({ verb, tasks }: Intent): string =>
  ACTIONS[verb].question.replace("%", () => showTasks(tasks));
