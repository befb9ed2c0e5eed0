/** A kind of server that hosts repositories. A plugin's main module default-exports one. */
export interface Forge {
  /** The value of `ship.forge` in the config. */
  readonly name: string;
  readonly apiVersion: 1;
  /** The hosts that are of this kind, going by their names. */
  readonly hosts?: RegExp;
  /** Whether the user has signed in to the host as one of this kind. It is asked only if no forge knows the name. */
  isSignedIn?(host: string, caller: Caller): Promise<boolean>;
  /** Finds the credentials, and makes sure that they can read the repository. */
  open(place: Place, caller: Caller): Promise<Project>;
}

/** Where a repository is. */
export interface Place {
  /** The server, such as `https://example.com:3000`. Without one, the forge's own usual server is meant. */
  readonly origin?: string;
  /** The repository's path on it, such as `acme/shop`. */
  readonly path: string;
  /** The path of the fork that holds the branches of pull requests. */
  readonly fork?: string;
}

/** Whoever uses a forge. */
export interface Caller {
  /** It holds the tokens, the proxies and the PATH. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
  /** Told why a request is being waited for. */
  readonly onWait?: (why: string) => void;
}

/** One repository. A method that fails throws `{message, fix, status}`, and none sends a comment or an issue twice. */
export interface Project {
  readonly name: string;
  readonly defaultBranch: string;
  /** The login that it acts as. */
  me(): Promise<string>;
  /** Whether someone may push to the repository. */
  canWrite(login: string): Promise<boolean>;
  readonly issues: Issues;
  readonly pulls: Pulls;
  readonly checks: Checks;
}

/** A title and a body. */
export interface Description {
  readonly title: string;
  readonly body: string;
}

/** An issue, which is never a pull request. */
export interface Issue extends Description {
  readonly number: number;
  readonly url: string;
  readonly author: string;
  readonly isOpen: boolean;
  readonly labels: readonly string[];
  /** It changes with the issue's text, labels and comments, though perhaps only once a second. */
  readonly version: string;
}

/** One time that a label was put on an issue. */
export interface Labelling {
  readonly id: string;
  readonly by: string;
  /** Whether the title or the body may have changed since. A forge that cannot tell says that they may. */
  readonly isEditedSince: boolean;
}

/** What someone has written on an issue or a pull request. */
export interface Comment {
  readonly id: string;
  readonly author: string;
  readonly body: string;
}

/** A repository's issues. */
export interface Issues {
  /** The open ones with the label. Closed issues must add nothing to the number of requests. */
  labelled(label: string): Promise<Issue[]>;
  get(number: number): Promise<Issue | undefined>;
  /** The last time that it got the label. */
  labelling(issue: Issue, label: string): Promise<Labelling | undefined>;
  create(words: Description): Promise<Issue>;
  close(number: number): Promise<void>;
  /** Oldest first. */
  comments(number: number): Promise<Comment[]>;
  /** Adds a comment or, given the id of one, replaces its text. */
  comment(number: number, body: string, id?: string): Promise<void>;
}

/** A pull request's two branches. */
export interface Route {
  readonly source: string;
  readonly branch: string;
}

/** A pull request. Its title lacks any prefix by which the forge marks a draft. */
export interface Pull extends Description {
  readonly number: number;
  readonly url: string;
  readonly state: "open" | "merged" | "closed";
  readonly draft: boolean;
  /** The commit at its head, which may lag behind a push. */
  readonly head: string;
  /** The branch that it goes into. */
  readonly branch: string;
  /** The commit that the merge left on that branch, and when. */
  readonly merge?: { readonly commit: string; readonly at: string };
  /** The forge says that none of its rules stands in the way. */
  readonly isMergeable?: boolean;
}

/** A comment on a pull request, a comment in a review's thread, or a reviewer's verdict. */
export interface Remark extends Comment {
  readonly kind: "comment" | "thread" | "approve" | "request-changes";
  /** What the remarks of one thread share. */
  readonly thread?: string;
  readonly path?: string;
  readonly line?: number;
}

/** A way to merge. */
export type MergeMethod = "merge" | "squash" | "rebase";

/** What to merge, and with which words. */
export interface MergeOrder {
  /** It is merged only while this is the head. */
  readonly head: string;
  /** The first that the repository allows is used. */
  readonly methods: readonly MergeMethod[];
  readonly title: string;
  readonly message: string;
}

/** `queued`: the forge will merge it by itself. `later`: it is still thinking. `review`: it wants an approval first. */
export type MergeAnswer =
  { readonly kind: "merged" | "queued" } | { readonly kind: "later" | "review" | "refused"; readonly why: string };

/** A repository's pull requests. */
export interface Pulls {
  get(number: number): Promise<Pull>;
  findOpen(route: Route): Promise<Pull | undefined>;
  /** Some of those that were merged into the branch last, in any order. */
  lastMerged(branch: string): Promise<Pull[]>;
  /** It fails if the route has an open one. */
  create(route: Route, words: Description, draft: boolean): Promise<Pull>;
  /** Changes only what is given. */
  edit(pull: Pull, change: Partial<Description> & { readonly draft?: boolean }): Promise<void>;
  close(number: number): Promise<void>;
  /** Oldest first, without the verdicts that were dismissed or are not yet sent. */
  remarks(number: number): Promise<Remark[]>;
  /** Answers in the remark's thread or, if it has none, on the pull request. */
  reply(number: number, to: Pick<Remark, "thread" | "path" | "line">, body: string): Promise<void>;
  merge(pull: Pull, order: MergeOrder): Promise<MergeAnswer>;
  /** Whether a merge that was `queued` is still to come. */
  isQueued?(number: number): Promise<boolean>;
}

/** A job or a status on a commit. `void` ended with no word on the code, as when it was cancelled. */
export interface Check {
  readonly name: string;
  readonly state: "pending" | "passed" | "failed" | "skipped" | "void";
  /** What it says of itself. */
  readonly summary: string;
  readonly startedAt?: string;
  /** Fetches its output, where the forge keeps that. */
  log?(): Promise<string>;
}

/** A repository's checks. */
export interface Checks {
  /** The newest run of each. */
  on(commit: string): Promise<Check[]>;
  /** The names that the branch's protection requires. */
  required(branch: string): Promise<string[]>;
}
