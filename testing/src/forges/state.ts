import type { Reply } from "./reply.js";

/** Something that a person has written. */
export interface Note {
  readonly id: number;
  readonly author: string;
  readonly at: string;
  body: string;
  /** Of a comment on a line: where, and the id of the first comment in its thread. */
  readonly line?: { readonly path: string; readonly number: number; readonly thread: number };
  readonly verdict?: "approve" | "request-changes";
}

export interface Issue {
  readonly number: number;
  readonly author: string;
  readonly title: string;
  body: string;
  isOpen: boolean;
  /** Each time that it got a label. */
  readonly labellings: { readonly id: number; readonly label: string; readonly by: string; readonly at: string }[];
  readonly notes: Note[];
  editedAt?: string;
  updatedAt: string;
}

export interface Pull {
  readonly number: number;
  readonly head: string;
  readonly isFromFork: boolean;
  title: string;
  body: string;
  base: string;
  draft: boolean;
  isQueued?: boolean;
  readonly notes: Note[];
  /** Its head when it was closed and, if it was merged, the commit that it became and when. */
  closed?: { readonly sha: string; readonly mergedAs?: string; readonly at?: string };
}

/** A job, which is pending until it has a conclusion; or, with a `state`, a commit status. */
export interface Check {
  readonly name: string;
  readonly conclusion?: string;
  readonly state?: string;
  readonly log?: string;
  readonly workflow?: number;
  readonly startedAt?: string;
}

/** What a mock holds, whichever forge it plays. A test may change it at any time. */
export interface State {
  /** `OWNER/NAME`. */
  readonly repo: string;
  readonly issues: Issue[];
  readonly pulls: Pull[];
  /** Each as `METHOD path?query`, without the repository. */
  readonly requests: string[];
  /** Those that have been listed, by id. */
  readonly jobs: Check[];
  /** The folder of the bare repository, where a fork's branches are under `fork/`. */
  bare: string;
  /** The checks that the protection of each branch requires. */
  required: readonly string[];
  /** Those that a ruleset requires. */
  ruled: readonly string[];
  methods: readonly string[];
  needsApproval: boolean;
  hasQueue: boolean;
  /** How often `stamp` has been called. */
  ticks: number;
  /** Oldest first. */
  checksOn(commit: string): readonly Check[];
  /** It can act before or after the answer, give another, or drop the connection by giving none. */
  intercept(request: string, answer: () => Reply): Reply | undefined | Promise<Reply | undefined>;
}

/** The people of every test. The first three have write access, and flywheel acts as `bot`. */
export const PEOPLE = ["acme", "bot", "dev", "stranger"];
export const canWrite = (login: string): boolean => PEOPLE.slice(0, 3).includes(login);
export const tokenOf = (login: string): string => `dummy-token-${login}`;

export const START = "2026-01-01T00:00:00.000Z";

/** A new id, and a time a second after the last. */
export function stamp(state: State): { id: number; at: string } {
  state.ticks += 1;
  return { id: state.ticks, at: new Date(Date.parse(START) + state.ticks * 1000).toISOString() };
}

/** Issues are numbered apart from pull requests, so that the first of those is always 1. */
export function addIssue(state: State, author: string, title: string, body: string): Issue {
  const [number, updatedAt] = [101 + state.issues.length, stamp(state).at];
  const issue = { number, author, title, body, isOpen: true, labellings: [], notes: [], updatedAt };
  state.issues.push(issue);
  return issue;
}

export function addNote(state: State, on: Issue | Pull, said: Omit<Note, "id" | "at">): Note {
  const note = { ...stamp(state), ...said };
  on.notes.push(note);
  if ("updatedAt" in on) on.updatedAt = note.at;
  return note;
}

/** Each reviewer's latest verdict. */
export const verdictsOn = ({ notes }: Pull): Note[] => [
  ...new Map(notes.filter(({ verdict }) => verdict).map((note) => [note.author, note])).values(),
];

export const lacksApproval = (state: State, pull: Pull): boolean =>
  state.needsApproval && !verdictsOn(pull).some(({ verdict, author }) => verdict === "approve" && canWrite(author));

export const emptyState = (repo: string): State => ({
  ...{ repo, issues: [], pulls: [], requests: [], jobs: [], bare: "", required: [], ruled: [], ticks: 0 },
  ...{ methods: ["merge", "squash", "rebase"], needsApproval: false, hasQueue: false },
  checksOn: () => [],
  intercept: (_, answer) => answer(),
});
