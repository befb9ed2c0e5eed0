import { hash } from "node:crypto";
import type { Pull } from "@flywheel-factory/forge";
import type { Draft } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { requireUnit } from "../../../run/context.js";
import { issueOf } from "../../../schedule/issue-of.js";
import { describeWait } from "../../../schedule/waits/table.js";
import type { Delivery } from "../delivery.js";
import type { Shipment } from "../options.js";
import { withdrawal } from "../withdrawal.js";
import { askForReview, correctionOf, postReplies } from "./correction.js";
import { approves, type Hearing, weigh } from "./hearing.js";

interface Reason {
  readonly for: Draft<"pull_waits">["for"];
  readonly why?: string;
  /** What the reviewers had said when that was found. */
  readonly heard?: Hearing;
}

/** Deals with the people who review a unit's pull request. The caller has the unit's lease. */
export function reviewersOf(delivery: Delivery) {
  const { context, project, speakers, task } = delivery;
  const unitNow = () => requireUnit(context, task);
  function pastOf(pr: number) {
    const { pull } = unitNow();
    return pull?.pr === pr ? pull : undefined;
  }

  /** A digest of whatever could end the wait. A base that moves is no part of it, so waiting costs no run of anything. */
  async function stateOf({ state, head, branch }: Pull, reason: Reason): Promise<string> {
    const checks = reason.for === "merge" ? await project.checks.on(head) : [];
    const results = checks.map(({ name, state }) => `${name} ${state}`).sort();
    return hash("sha256", JSON.stringify([state, head, branch, reason.heard?.verdicts, results]));
  }

  return {
    stateOf,

    /** What they want. If that is a change, the unit goes back to its worker, which spends no attempt. */
    async hear({ number: pr }: Pull): Promise<Hearing | Shipment> {
      const [unit, past] = [unitNow(), pastOf(pr)];
      const remarks = await speakers.trusted(await project.pulls.remarks(pr));
      const hearing = weigh(remarks, past, !!issueOf(context.ledger.floor(), unit));
      // A revert has no worker.
      if (hearing.asked.length === 0 || !unit.attempt) return hearing;

      const session = someOf([...new Set(hearing.asked.map(({ author }) => author))]);
      const reason = `${session} asked for changes on #${pr}`;
      const [heard, asked] = [hearing.news.map(({ id }) => id), hearing.asked.map(({ id }) => id)];
      await context.record([
        ...withdrawal(delivery, reason),
        { task, kind: "pull_reviewed", pr, heard, asked },
        { task, kind: "steered", session, note: correctionOf(pr, hearing, past?.asked.length ?? 0) },
      ]);
      return { result: "sent-back", pr, reason, fix: "flywheel drive --ship" };
    },

    /** After a push: sets aside the approvals of earlier work, and replies to what was asked. */
    async answer({ number: pr }: Pull, commit: string): Promise<void> {
      const past = pastOf(pr);
      const tree = unitNow().pass?.tree;
      const remarks = past ? await project.pulls.remarks(pr) : [];
      if (past?.tree !== tree) {
        const heard = remarks.filter(approves).map(({ id }) => id);
        await context.record([{ task, kind: "pull_reviewed", pr, tree, heard, asked: [] }]);
      }
      await postReplies(delivery, unitNow(), remarks, commit);
    },

    /** Leaves the pull request open, for a later look. */
    async wait(pull: Pull, reason: Reason): Promise<Shipment> {
      const { number: pr, url, isMergeable } = pull;
      if (reason.for === "review" && reason.heard && !reason.heard.lacks)
        await askForReview(delivery, pr, reason.heard);
      const waiting = { pr, url, for: reason.for, note: reason.why };
      const blocked = (!isMergeable && !reason.heard?.lacks) || undefined;
      await context.record([{ task, kind: "pull_waits", ...waiting, state: await stateOf(pull, reason), blocked }]);
      return { result: "waiting", pr, ...describeWait({ kind: "pull", ...waiting }, task) };
    },
  };
}

export type Reviewers = ReturnType<typeof reviewersOf>;
