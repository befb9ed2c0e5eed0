export { type Fleet, openFleet } from "./open-fleet.js";
export type { FleetRoot } from "./registry.js";
