import { rmSync } from "node:fs";
import { join } from "node:path";
import type { WorkcellError } from "../error.js";
import type { Repository } from "./repository.js";

/**
 * Changes refs in one transaction. This git inherits no lock of ours, and needs none: it is told to commit only when
 * it holds git's own locks, and gives up if we have died by then.
 */
export function updateRefs(repo: Repository, refs: readonly string[], commit: string | undefined): Promise<void> {
  const command = (ref: string) => (commit ? `update ${ref}\0${commit}\0\0` : `delete ${ref}\0\0`);
  return repo.standby.refs(async (ask) => {
    const changes = refs.map((ref) => `option no-deref\0${command(ref)}`).join("");
    await ask(`start\0${changes}prepare\0`, () => "prepare: ok\n".length);
    await ask("commit\0");
  });
}

/** Sets refs that only we write, in order, or deletes them. A lock file on such a ref can only be a stale one. */
export async function setOwnRefs(repo: Repository, refs: readonly string[], commit: string | undefined): Promise<void> {
  for (const ref of refs) {
    await updateRefs(repo, [ref], commit).catch((error: WorkcellError) => {
      if (error.code !== "busy") throw error;
      rmSync(join(repo.commonDir, `${ref}.lock`), { force: true });
      return updateRefs(repo, [ref], commit);
    });
  }
}
