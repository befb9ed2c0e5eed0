import { existsSync } from "node:fs";
import { join } from "node:path";

/** A small unit that suits any project, and shows the format. */
export function sampleBrief(root: string): string {
  let page = "OVERVIEW.md";
  for (let number = 2; existsSync(join(root, page)); number++) page = `OVERVIEW-${number}.md`;
  return `# The paths that the worker may change, with commas between.
owns: ${page} (new)
# The ids of the units that must land first.
needs: none
# A command that fails now, and exits 0 once the work is done. For code, run the unit's own new test.
gate: test -s ${page}

# TASK: Add an overview for newcomers

Write ${page}, in at most 40 lines: what this project does, what each top-level folder is for, and how to build
and test it.

## Checks
Every path and command that the page names exists in the project.
`;
}
