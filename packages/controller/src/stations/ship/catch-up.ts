import { followRemote } from "@flywheel-factory/landing/internal";
import { FactoryError } from "../../basics/error.js";
import type { Context } from "../../run/context.js";
import { inTurn } from "../../run/in-turn.js";
import { findTarget } from "../../run/target.js";
import { recoverLandings } from "../land/recover.js";
import { type Connection, connect } from "./delivery.js";
import type { ShipOptions } from "./options.js";

/** Fast-forwards the local branch, which units start from, to the remote's. Returns why not, if it cannot. */
export const follow = ({ context, options }: Connection, branch: string, tip: string) =>
  inTurn(context.layout.lock("landing"), options, async () => {
    await recoverLandings(context);
    return followRemote(context.repo, branch, tip);
  });

/** Makes sure, before any agent is paid, that the forge answers and that units will start from the remote's tip. */
export async function catchUp(context: Context, options: ShipOptions): Promise<void> {
  const { branch } = await findTarget(context, options.onto);
  const connection = await connect(context, options);
  const behind = await follow(connection, branch, await connection.remote.fetch(branch));
  if (behind)
    throw new FactoryError("target", `${branch} cannot follow ${connection.remote.name}: ${behind.reason}`, behind.fix);
}
