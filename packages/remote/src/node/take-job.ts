import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FactoryError, troubleOf } from "@flywheel-factory/controller";
import { carriedSecrets, type Mask, maskOf } from "@flywheel-factory/controller/internal";
import { type Job, type Orders, PROTOCOL } from "../wire/job.js";
import type { Message } from "../wire/message.js";
import { type Link, openLink } from "./link.js";
import { measureHere } from "./measure-here.js";
import type { Node } from "./node.js";
import { runHere } from "./run-here.js";

export const logsOf = ({ cellsHome }: Pick<Node, "cellsHome">): string => join(cellsHome, "logs");

/** Runs `use` in one of the node's slots, which its two queues share. A job that ends in the line leaves it at once. */
function inSlot<T>({ slots }: Node, signal: AbortSignal, use: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", reject);
    void slots(async () => {
      signal.removeEventListener("abort", reject);
      if (!signal.aborted) await use().then(resolve, reject);
    });
  });
}

/** Hides this machine's secrets, which the controller does not know. */
function maskFor({ env, repo }: Node, { work }: Job): Mask {
  const secretsIn = carriedSecrets(repo.root);
  return maskOf(env, () => secretsIn(work.recipe?.state?.map(({ path }) => path) ?? []));
}

async function perform(node: Node, job: Job, link: Link, logDir: string, orders: Orders): Promise<Message> {
  const { names, trees, repo } = node;
  const { id, work, protocol } = job;
  if (protocol !== PROTOCOL) {
    const fix = "install the same release of flywheel on every machine";
    throw new FactoryError("environment", `it speaks protocol ${PROTOCOL}, and the controller ${protocol}`, fix);
  }
  const what = [work.kind === "agent" ? work.request.role : "gates", work.variables.FLYWHEEL_TASK];
  node.notice(`${what.filter(Boolean).join(" of ")} on ${work.commit.slice(0, 7)}`);
  await trees.fetch(names.ref(id, "commit"), names.ref(id, "base"));
  // Only so that the next fetch is small; another job may be writing it too.
  await repo.tryGit(["update-ref", `refs/flywheel/nodes/${node.name}/last`, work.base]);
  const here = { node, link, logDir, mask: maskFor(node, job) };
  return work.kind === "agent"
    ? runHere({ ...here, job: { ...job, work } }, orders.keep)
    : measureHere({ ...here, job: { ...job, work } });
}

/** Does one job, if its controller still wants it done, and tells that controller how it ended. */
export async function takeJob(node: Node, job: Job): Promise<void> {
  mkdirSync(logsOf(node), { recursive: true });
  const logDir = mkdtempSync(join(logsOf(node), "job-"));
  const link = openLink(node, job, logDir);
  try {
    const orders = await link.granted;
    if (!orders) return;
    const last = await inSlot(node, link.signal, () => perform(node, job, link, logDir, orders)).catch(
      (error): Message => {
        if (link.signal.aborted) return { kind: "left" };
        const { message, fix } = troubleOf(error);
        node.notice(`the job failed: ${message}`);
        return { kind: "trouble", message: maskFor(node, job)(message), fix };
      },
    );
    await link.close(last);
    if (link.isDismissed() || last.kind === "left") node.notice("a job was given up");
  } finally {
    rmSync(logDir, { recursive: true, force: true });
  }
}
