export { type Fleet, openFleet } from "./views/fleet/open-fleet.js";
export type { FleetRoot } from "./views/fleet/registry.js";
