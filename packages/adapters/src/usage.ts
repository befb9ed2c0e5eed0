// An entry of its own, so that to add up costs loads no adapter.
export { addUsage } from "./streams/add-usage.js";
