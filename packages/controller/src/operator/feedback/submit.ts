import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { plural } from "@flywheel-factory/text";
import { FactoryError, refused, troubleOf } from "../../basics/error.js";
import { replaceFile } from "../../basics/replace-file.js";
import type { Context } from "../../run/context.js";
import { openAnywhere, requirePlace } from "../../run/forge/open-project.js";
import { wasRefused } from "../../run/forge/was-refused.js";
import { type FeedbackReport, outgoing, reportOf } from "./report.js";
import { writeLearnings } from "./view.js";

/** GitHub takes 65,536 characters in an issue. */
const ROOM = 60_000;

/** An issue that is about to be opened. */
export interface Submission extends FeedbackReport {
  readonly upstream: string;
  readonly title: string;
  /** The learnings that did not fit. */
  readonly left: readonly string[];
}

/** Nothing is sent without `yes`. */
export interface SubmitOptions {
  readonly yes?: boolean;
  readonly session?: string;
  /** Is given exactly what would be sent, before it is. */
  readonly show?: (submission: Submission) => void;
  readonly signal?: AbortSignal;
}

async function openIssue(context: Context, { upstream, title, text }: Submission, signal?: AbortSignal) {
  const project = await openAnywhere(context, requirePlace(upstream, "correct feedback.upstream"), signal);
  return (await project.issues.create({ title, body: text })).url;
}

function failureOf(upstream: string, kept: string, error: unknown): FactoryError {
  const { message, fix } = troubleOf(error);
  const look = wasRefused(error) ? "" : `; first see whether the issue has reached ${upstream}`;
  return new FactoryError("environment", `${message}; the report is kept at ${kept}`, `${fix}${look}`);
}

/** Opens one issue in `feedback.upstream` with the flywheel learnings that have not been sent. */
export async function submitFeedback(context: Context, { yes, session, show, signal }: SubmitOptions = {}) {
  const { upstream, submit } = context.config.feedback;
  if (submit === "never") throw refused("feedback", 'feedback.submit is "never"', "flywheel feedback export");
  if (!upstream) {
    const fix = "flywheel config set feedback.upstream OWNER/NAME";
    throw new FactoryError("config", "feedback.upstream is not set, and there is no default", fix);
  }
  const unsent = outgoing(context).filter(({ sent }) => !sent);
  const { ids, text } = reportOf(context, unsent, ROOM);
  const left = unsent.flatMap(({ id }) => (ids.includes(id) ? [] : id));
  if (ids.length === 0) return { upstream, ids, left, url: undefined };

  const title = `Feedback on flywheel: ${plural(ids.length, "learning")}`;
  const submission = { upstream, title, ids, text, left };
  show?.(submission);
  if (!yes) throw refused("feedback", "nothing was sent", "if that text may leave: flywheel feedback submit --yes");

  const kept = context.layout.outbox(`${hash("sha256", text).slice(0, 12)}.md`);
  replaceFile(kept, text);
  const url = await openIssue(context, submission, signal).catch((error) => {
    signal?.throwIfAborted();
    throw failureOf(upstream, context.layout.recorded(kept), error);
  });
  await context.record([{ task: "", kind: "feedback_sent", ids, upstream, url, session }]);
  rmSync(kept, { force: true });
  writeLearnings(context);
  return { upstream, ids, left, url };
}
