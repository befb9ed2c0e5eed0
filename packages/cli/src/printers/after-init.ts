import { join, relative } from "node:path";
import type { InitResult } from "@flywheel-factory/controller";
import { quote } from "shlex";

/** What to do after `init`, as commands that work from where the user is. */
export function nextLines({ root, sample }: InitResult): string[] {
  if (!sample)
    return ["next: write a brief at .flywheel/briefs/ID.txt (flywheel lint --help shows one), then flywheel drive"];
  const here = (path: string) => quote(relative(".", join(root, path)));
  const elsewhere = relative(root, ".").split("/")[0] === ".." ? ` --dir ${quote(root)}` : "";
  return [
    "next: say what you want, and how many dollars your agent may spend",
    `  flywheel drive --goal "WHAT YOU WANT" --budget 2${elsewhere}`,
    "or write the work order yourself, starting from a sample",
    `  cp ${here(sample)} ${here(".flywheel/briefs/overview.txt")}`,
    `  flywheel drive${elsewhere}`,
  ];
}
