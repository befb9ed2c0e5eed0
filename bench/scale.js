// Whether a unit costs more CPU in a long drive than in a short one.
import { join } from "node:path";
import { drive } from "./throughput-lines.js";

export default function scale(parent) {
  // A short drive on each side of the long one evens out a machine that grows busier or quieter.
  const [before, long, after] = [200, 2000, 200].map(
    (units, index) => drive(join(parent, `scale-${index}`), { files: 1, units })().cpu / units,
  );
  return [{ what: "CPU for each unit, 2,000 units against 200", measured: long / ((before + after) / 2), most: 1.2 }];
}
