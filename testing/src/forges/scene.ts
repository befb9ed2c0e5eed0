import { createRepo } from "../repo.js";
import { hostRepository } from "./bare.js";
import { found } from "./reply.js";
import type { Mock } from "./server.js";
import { addNote, stamp } from "./state.js";

/** A comment on a line, in a review. */
export interface LineComment {
  readonly path: string;
  readonly line: number;
  readonly body: string;
}

/** A repository on some forge, and what people do there that flywheel never does. Each method may be asynchronous. */
export interface Scene {
  /** The repository's URL. Its `main` has one commit. */
  readonly remote: string;
  readonly requests: readonly string[];
  envOf(login: string): Readonly<Record<string, string>>;
  /** Gives the stranger a fork, with one commit on a branch, and returns the fork's path. */
  fork(branch: string): Promise<string> | string;
  /** Adds a commit of one file to a branch, which starts from `main` if it is new. */
  commit(branch: string, name: string, text: string): Promise<string> | string;
  /** The last commit of `main`. */
  tip(): Promise<{ commit: string; message: string }> | { commit: string; message: string };
  label(issue: number, label: string, by: string): unknown;
  edit(issue: number, body: string): unknown;
  review(
    pull: number,
    by: string,
    verdict: "approve" | "request-changes",
    body: string,
    lines?: LineComment[],
  ): unknown;
  report(commit: string, check: string, result: "pending" | "success" | "failure"): unknown;
  /** Has `main` need an approval, and these checks. */
  protect(checks: string[]): unknown;
}

/** What people do on a mock. Without a repository's `origin`, it makes one. */
export function sceneOf(mock: Mock, origin = hostRepository(mock, createRepo({ "README.md": "" }))): Scene {
  const issueOf = (number: number) => found(mock.issues.find((issue) => issue.number === number));
  return {
    ...{ remote: mock.remote, requests: mock.requests, envOf: mock.envOf, commit: origin.commit },
    fork: (branch) => origin.commit(`fork/${branch}`, "forked.txt", "") && "stranger/shop",
    tip: () => ({ commit: origin.git("rev-parse", "main"), message: origin.git("log", "-1", "--format=%B", "main") }),
    label(number, label, by) {
      const { id, at } = stamp(mock);
      Object.assign(issueOf(number), { updatedAt: at }).labellings.push({ id, at, label, by });
    },
    edit(number, body) {
      const { at } = stamp(mock);
      Object.assign(issueOf(number), { body, editedAt: at, updatedAt: at });
    },
    review(number, author, verdict, body, lines = []) {
      const pull = found(mock.pulls[number - 1]);
      addNote(mock, pull, { author, verdict, body });
      for (const { path, line, body } of lines)
        addNote(mock, pull, { author, body, line: { path, number: line, thread: mock.ticks + 1 } });
    },
    report(commit, name, result) {
      const earlier = mock.checksOn;
      const check = { name, conclusion: result === "pending" ? undefined : result, startedAt: stamp(mock).at };
      mock.checksOn = (asked) => [...earlier(asked), ...(asked === commit ? [check] : [])];
    },
    protect: (required) => Object.assign(mock, { required, needsApproval: true }),
  };
}
