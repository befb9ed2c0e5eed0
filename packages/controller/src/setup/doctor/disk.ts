import { accessSync, constants } from "node:fs";
import { freeGb, nearestFolder } from "../../run/cells/disk.js";
import type { Finding } from "./check.js";

/** About what one more cell with its dependencies takes. */
const LOW_GB = 1;

/** Whether `folder`, which may be yet to be made, can be written to and has room. `move` says how to choose another. */
export function lookAtDisk(what: string, folder: string, move?: string): Finding {
  const existing = nearestFolder(folder);
  const or = move ? `, or ${move}` : "";
  try {
    accessSync(`${existing}/.`, constants.W_OK);
  } catch {
    const fix = `make ${existing} a folder that you can write to${or}`;
    return { status: "fail", detail: `${folder}, for ${what}, cannot be written to`, fix };
  }
  const free = freeGb(existing);
  const detail = `${free.toFixed(1)} GiB free for ${what}, in ${folder}`;
  if (free >= LOW_GB) return { status: "ok", detail };
  return { status: free === 0 ? "fail" : "warn", detail, fix: `free some space there${or}` };
}
