import { hash } from "node:crypto";
import type { Description, Pull } from "@flywheel-factory/forge";
import { troubleOf } from "../../basics/error.js";
import { wasRefused } from "../../run/forge/was-refused.js";
import { secretCommitted, TAKE_SECRET_OUT } from "../../run/secrets.js";
import { type Delivery, recordStep, step } from "./delivery.js";
import type { Shipment } from "./options.js";
import type { Past } from "./past.js";
import type { Prepared, Shippable } from "./shippable.js";

/** One try at a pull request. */
export interface Round {
  readonly prepared: Prepared;
  readonly past: Past;
  /** The pull request of ours that was open before the gates ran. */
  readonly pr?: number;
}

/** A forge may change the ends of lines, and trim the text. */
const digestOf = (text: string) => hash("sha256", text.replaceAll("\r\n", "\n").trim());

/** Whether a title or a body is one that flywheel has written, and not a person. */
export const isOurWording = ({ steps }: Past, text: string): boolean =>
  steps.some(({ words }) => words?.includes(digestOf(text)));

/** Opens the pull request. If one is open already, as after a request whose answer was lost, that one is used. */
async function create({ context, project, source, branch }: Delivery, words: Description): Promise<Pull> {
  const route = { source, branch };
  return (
    (await project.pulls.findOpen(route)) ??
    project.pulls
      .create(route, words, context.config.ship.draft)
      .catch(async (error) => (await project.pulls.findOpen(route).catch(() => undefined)) ?? Promise.reject(error))
  );
}

/** Brings a pull request's words up to date, but for those that a person has edited. */
async function update({ context, options, project }: Delivery, pull: Pull, round: Round, isPushed: boolean) {
  const { draft } = context.config.ship;
  const fresh = (part: keyof Description, isGiven = false) => {
    const [now, wanted] = [pull[part], round.prepared[part]];
    return digestOf(now) !== digestOf(wanted) && (isGiven || isOurWording(round.past, now)) ? wanted : undefined;
  };
  const change = {
    title: fresh("title", !!options.title?.trim()),
    body: fresh("body"),
    draft: (isPushed || !draft) && pull.draft !== draft ? draft : undefined,
  };
  if (Object.values(change).some((value) => value !== undefined)) await project.pulls.edit(pull, change);
}

/** The `push` and `pr` steps. */
export async function openPull(delivery: Delivery, shippable: Shippable, round: Round): Promise<Shipment | Pull> {
  const { context, project, outlet, source } = delivery;
  const { prepared, past, pr } = round;
  const { commit, title, body } = prepared;
  const isOpen = pr !== undefined;
  const before = isOpen ? await project.pulls.get(pr) : undefined;
  if (before && before.state !== "open") return before;
  // With no pull request, nothing on the forge could merge the offer, so it is taken back.
  const fail = (name: "push" | "pr", note: string, mayBeOpen: boolean) =>
    context.record([step(delivery, name, { result: "fail", note }), ...(mayBeOpen ? [] : shippable.withdrawal(note))]);
  const failing = (name: "push" | "pr") => async (error: unknown) => {
    const mayBeOpen = isOpen || (name === "pr" && !wasRefused(error));
    if (!delivery.options.signal?.aborted) await fail(name, troubleOf(error).message, mayBeOpen);
    throw error;
  };

  const secret = await secretCommitted(context, prepared.from, commit);
  if (secret) {
    const reason = `a secret is never pushed: ${secret}`;
    await fail("push", reason, isOpen);
    const way = shippable.ownsSource ? `flywheel steer ${delivery.task} "Take the secret out"` : TAKE_SECRET_OUT;
    return { result: "waiting", reason, fix: `${way}; then ${shippable.again}` };
  }
  const pushed = await outlet.push(source, commit, past.ours).catch(failing("push"));
  if (pushed === "foreign") {
    const reason = `${outlet.name}/${source} has commits that flywheel did not put there`;
    await fail("push", reason, isOpen);
    const way = shippable.ownsSource
      ? "merge its pull request yourself, or delete that branch"
      : `pull them into ${source}`;
    return { result: "waiting", reason, fix: `${way}, then ${shippable.again}` };
  }
  await recordStep(delivery, "push", {
    result: pushed === "there" ? "skip" : "ok",
    commit,
    words: [title, body].map(digestOf),
    note: `${outlet.name}/${source}`,
  });
  const pull = await (isOpen ? project.pulls.get(pr) : create(delivery, { title, body })).catch(failing("pr"));
  if (pull.state !== "open") return pull;
  await recordStep(delivery, "pr", { result: isOpen ? "skip" : "ok", pr: pull.number, commit, note: pull.url });
  await update(delivery, pull, round, pushed === "pushed");
  return pull;
}
