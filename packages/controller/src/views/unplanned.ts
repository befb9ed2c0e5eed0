import { listBriefs } from "../run/briefs/brief-folder.js";
import type { Context } from "../run/context.js";

/** Listing the folder costs a little for each brief, so a large one is listed less often. */
const REST_MS_A_BRIEF = 1;
/** Finding one closed unit reads a shelf of them, so beyond this many it is cheaper to read them all. */
const FEW = 256;

/** Gives the ids of the briefs that no unit has been planned from. It is made to be asked often. */
export function watchUnplanned({ layout, ledger }: Context): () => string[] {
  const planned = new Set<string>();
  let briefs: string[] = [];
  let restsUntil = 0;
  let hasReadAll = false;
  return () => {
    if (performance.now() >= restsUntil) {
      briefs = [...listBriefs(layout.briefs).keys()];
      restsUntil = performance.now() + briefs.length * REST_MS_A_BRIEF;
    }
    const floor = ledger.floor();
    if (briefs.length > FEW && !hasReadAll) {
      for (const { id } of floor.units()) planned.add(id);
      hasReadAll = true;
    }
    for (const id of briefs) if (!planned.has(id) && floor.unit(id)) planned.add(id);
    return briefs.filter((id) => !planned.has(id));
  };
}
