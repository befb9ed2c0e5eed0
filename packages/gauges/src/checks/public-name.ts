import { someOf } from "@flywheel-factory/text";
import { type ChangedFile, ownName } from "../change.js";
import type { Check } from "./check.js";
import { sourceOf } from "./spots.js";

function namesIn(file: ChangedFile, side: "was" | "now"): string[] {
  const source = sourceOf(file, side);
  const root = source?.parsed()?.root;
  // A file that moves to a private place is judged as it was.
  return source && root ? source.idioms.publicNames(root, side === "was" ? file.path : "") : [];
}

/** A name that other code could use is gone. One that moved to another file or class is not. */
export const publicName: Check = {
  name: "public-name",
  find({ files }) {
    const products = files.filter(({ role }) => role === "product");
    const sides = products.map((file) => ({ file, was: namesIn(file, "was"), now: namesIn(file, "now") }));
    const arrived = new Set(sides.flatMap(({ was, now }) => now.filter((name) => !was.includes(name)).map(ownName)));
    return sides.flatMap(({ file: { path }, was, now }) => {
      const lost = [...new Set(was)].filter((name) => !now.includes(name) && !arrived.has(ownName(name)));
      const outermost = lost.filter((name) => !lost.some((owner) => name.startsWith(`${owner}.`)));
      const what = `no longer has the public ${someOf(outermost, 10)}, which code elsewhere may use`;
      return lost.length > 0 ? { path, what, excusable: true } : [];
    });
  },
};
