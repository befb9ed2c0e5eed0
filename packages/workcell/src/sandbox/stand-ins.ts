import { type Grant, isWithin, type StandIn } from "./sandbox.js";

/** Whether the sandbox of this system can show one folder in another's place. Seatbelt can only allow and deny. */
export const CAN_STAND_IN = process.platform !== "darwin";

/** The grants that still say something: all but those for the real paths under a stand-in, unless they open one. */
export function besideStandIns(grants: readonly Grant[], standIns: readonly StandIn[]): Grant[] {
  const opens = ({ path, writable }: Grant, at: string) => writable && path !== at && isWithin(path, at);
  const isCovered = ({ path }: Grant, at: string) =>
    isWithin(path, at) && !grants.some((other) => opens(other, at) && isWithin(path, other.path));
  return grants.filter((grant) => !standIns.some(({ at }) => isCovered(grant, at)));
}
