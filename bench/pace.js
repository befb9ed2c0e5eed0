// Whether landing keeps up with the workers, when every step takes a known time.
import { join } from "node:path";
import { drive } from "./throughput-lines.js";
import { median } from "./timing.js";

const [UNITS, SEATS, AGENT_S] = [16, 4, 5];
/** The base is built and tested, the workers are never idle, and the last units take a build and a gate, alone and stacked. */
const IDEAL_S = 2 + (UNITS / SEATS) * AGENT_S + 2 + 2;

export default function pace(parent) {
  const work = {
    worker: `sleep ${AGENT_S}; echo done > "$FLYWHEEL_TASK.txt"`,
    gate: "sleep 1 && ",
    seats: SEATS,
    config: { gates: { prepare: "sleep 1" }, integration: { gates: ["sleep 1; true"] } },
  };
  const times = [1, 2, 3].map((n) => drive(join(parent, `pace-${n}`), { files: 200, units: UNITS }, work)().seconds);
  return [{ what: "16 units on 4 workers, against the ideal", measured: median(times) / IDEAL_S, most: 1.2 }];
}
