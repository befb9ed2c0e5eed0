import { openFleet } from "@flywheel-factory/controller/fleet";
import { type FleetRow, glanceAt } from "@flywheel-factory/tui/views";

/** A row for each factory of the fleet, in the factory view's words. */
export function fleetRows(): FleetRow[] {
  const fleet = openFleet();
  return fleet.list().map((root) => {
    const visit = fleet.visit(root);
    return "problem" in visit ? visit : { ...root, ...glanceAt({ ...visit.overview, floor: visit.floor }) };
  });
}
