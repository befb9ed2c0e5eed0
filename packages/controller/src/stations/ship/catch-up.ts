import { followRemote } from "@flywheel-factory/landing/internal";
import { waitForLock } from "@flywheel-factory/workcell";
import { FactoryError } from "../../basics/error.js";
import type { Context } from "../../run/context.js";
import { findTarget } from "../../run/target.js";
import { recoverLandings } from "../land/recover.js";
import { type Connection, connect } from "./delivery.js";
import type { ShipOptions } from "./options.js";

/** Fast-forwards the local branch, which units start from, to the remote's. Returns why not, if it cannot. */
export async function follow({ context, options }: Connection, branch: string, tip: string) {
  const lock = await waitForLock(context.layout.lock("landing"), options.signal);
  try {
    await recoverLandings(context);
    return await followRemote(context.repo, branch, tip);
  } finally {
    lock.release();
  }
}

/** Makes sure, before any agent is paid, that GitHub answers and that units will start from the remote's tip. */
export async function catchUp(context: Context, options: ShipOptions): Promise<void> {
  const { branch } = await findTarget(context, options.onto);
  const connection = await connect(context, options);
  const behind = await follow(connection, branch, await connection.remote.fetch(branch));
  if (behind)
    throw new FactoryError("target", `${branch} cannot follow ${connection.remote.name}: ${behind.reason}`, behind.fix);
}
