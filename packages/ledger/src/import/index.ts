export { type GoLedger, originalsOf, putShardsAway, readGoLedger } from "./import.js";
export { writerOf } from "./writer.js";
