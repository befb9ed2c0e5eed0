import { followRemote } from "@flywheel-factory/landing/internal";
import { waitForLock } from "@flywheel-factory/workcell/internal";
import type { Context } from "../../context.js";
import { FactoryError } from "../../error.js";
import { findTarget } from "../../target.js";
import { recoverLandings } from "../land/recover.js";
import { type Dock, openDock } from "./dock.js";
import type { ShipOptions } from "./options.js";

/** Fast-forwards the local branch, which units start from, to the remote's. Returns why not, if it cannot. */
export async function follow({ context, options }: Dock, branch: string, tip: string) {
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
  const dock = await openDock(context, options);
  const behind = await follow(dock, branch, await dock.remote.fetch(branch));
  if (behind)
    throw new FactoryError("target", `${branch} cannot follow ${dock.remote.name}: ${behind.reason}`, behind.fix);
}
