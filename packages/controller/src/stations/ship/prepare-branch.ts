import { joinTip } from "@flywheel-factory/landing/internal";
import { gateName, isGreen } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { changedPaths, resolveCommit, treeOf } from "@flywheel-factory/workcell";
import type { Context } from "../../run/context.js";
import { briefRun, measureCommit, recorded, suiteGates } from "../../run/gates/readings.js";
import { landedIn, readTrailers } from "../../run/trailers.js";
import { referenceLines } from "../land/message/issues.js";
import { messageFor } from "../land/message/messages.js";
import { bodyOf } from "./body.js";
import { type Delivery, recordStep, signatureOf } from "./delivery.js";
import type { Shipment } from "./options.js";
import type { Past } from "./past.js";
import type { Prepared } from "./shippable.js";
import { givenTitle, titleOf } from "./title.js";

/** The landed units that `head` has and `from` lacks, oldest first. */
const unitsBetween = async (context: Context, from: string, head: string) =>
  landedIn(context, await readTrailers(context.repo, ["--reverse", `${from}..${head}`]));

/** What the merge is to say. After a squash, only that has the branch's units and the issues that its commits close. */
async function wordsFor(delivery: Delivery, from: string, head: string, units: readonly string[]) {
  const { context, options, source } = delivery;
  const { repo, config } = context;
  const count = config.integration.gates.length;
  const log = await repo.git(["log", "--reverse", "--no-show-signature", "--format=%B", `${from}..${head}`, "--"]);
  const account = {
    title: units.length > 0 ? `${source}: ${someOf(units)}` : source,
    subject: givenTitle(delivery),
    brief: referenceLines(log).join("\n"),
    paths: await changedPaths(repo, await repo.git(["merge-base", from, head]), head),
    trailers: { "Flywheel-Task": units, ...signatureOf(delivery, `branch ${source}, ${count}/${count} gates`) },
  };
  return messageFor(context, account, { tip: from, signal: options.signal });
}

/** Merges the remote's tip into the branch, away from any checkout, and runs the integration gates on that. */
export async function prepareBranch(
  delivery: Delivery,
  head: string,
  from: string,
  past: Past,
): Promise<Prepared | Shipment> {
  const { context, source, branch, remote } = delivery;
  const { repo, config, layout } = context;
  const theirs = `${remote.name}/${branch}`;
  const joined = await joinTip(repo, head, from, `Merge ${theirs} into ${source}`);
  if (joined.commit === undefined) {
    const reason = `${source} conflicts with ${theirs} in ${someOf(joined.conflicts)}`;
    await recordStep(delivery, "commit", { result: "fail", note: reason });
    return { result: "waiting", reason, fix: `merge ${theirs} into ${source}, then ship it again` };
  }
  if ((await treeOf(repo, joined.commit)) === (await treeOf(repo, from))) {
    await recordStep(delivery, "commit", { result: "skip", note: `${theirs} has all that ${source} has` });
    return { result: "landed", commit: from };
  }

  const units = await unitsBetween(context, from, head);
  const ids = units.map(({ id }) => id);
  const words = await wordsFor(delivery, from, head, ids);
  if ("refusal" in words) {
    await recordStep(delivery, "commit", { result: "fail", note: words.refusal });
    const mend = words.isBroken ? "have worktree.setup install what it needs" : "give a --title that it takes";
    return { result: "waiting", reason: words.refusal, fix: `${mend}, or add commit-msg to gates.skip_checks` };
  }

  // The same merge keeps its checks, where a new one would start them again.
  const { last } = past;
  const isAsBefore =
    last?.from === from &&
    (last.commit === head || (joined.commit !== head && (await resolveCommit(repo, `${last.commit}^`)) === head));
  const commit = isAsBefore ? last.commit : joined.commit;
  await recordStep(delivery, "commit", { result: isAsBefore ? "skip" : "ok", commit, note: commit.slice(0, 12) });

  const { gates } = config.integration;
  const hasPassed = (command: string) => last?.readings?.some((reading) => reading.command === command);
  const known = gates.length === 0 ? [] : isAsBefore && gates.every(hasPassed) ? last.readings : undefined;
  const folder = layout.evidence(".ship", commit.slice(0, 12));
  const run = briefRun(context, undefined, folder, suiteGates(context, gates, "i"), delivery.options.signal);
  const readings = known ?? (await measureCommit(context, run, from, commit)).map((each) => recorded(context, each));
  const facts = { from, commit, units: ids, readings };
  const red = readings.find((reading) => !isGreen(reading));
  if (red) {
    const reason = `${gateName(red.gate)} fails on ${source} merged with ${theirs}: ${red.command}`;
    await recordStep(delivery, "gates", { ...facts, result: "fail", note: reason });
    return { result: "red", reason, fix: red.fix ?? `read ${red.path}, mend ${source}, then ship it again` };
  }
  const note = gates.length > 0 ? `${gates.length} of ${gates.length} passed` : "there are no integration gates";
  await recordStep(delivery, "gates", { ...facts, result: known ? "skip" : "ok", note });

  const [title, message] = [titleOf(delivery, words.subject), words.body];
  return { from, commit, title, message, body: bodyOf(context, units, message, readings) };
}
