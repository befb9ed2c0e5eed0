export type * from "./contract.js";
export { ForgeError } from "./error.js";
export { builtInForges, chooseForge, forgeFault } from "./forges.js";
export { locate } from "./locate.js";
