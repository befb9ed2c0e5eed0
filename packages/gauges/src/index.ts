export { type ChangeCheck, type ChangeOptions, checkChange } from "./check-change.js";
export { GaugeError } from "./error.js";
export { excerpt } from "./excerpt.js";
export type { Comparison, Gate, GateRun, Reading, Turns } from "./gate.js";
export { runGates } from "./gates.js";
export { type Measurement, measure, measureInPlace } from "./measure.js";
export { checkOwns, type OwnsQuestion, type OwnsReading } from "./owns.js";
export type { YardstickQuestion } from "./yardsticks/survey.js";
export { findYardstickChanges, isYardstick, type YardstickChanges } from "./yardsticks/yardsticks.js";
