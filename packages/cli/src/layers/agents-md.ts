import { join } from "node:path";
import { withBlock } from "@flywheel-factory/controller";
import { filePiece, type Layer } from "./layer.js";

const BLOCK = `
## flywheel

Work in this repository goes through flywheel, which measures each unit of work and records it in a ledger.

If flywheel started you (\`FLYWHEEL_ROLE\` is set), follow your prompt and skip the rest of this section. Skip it too if
this clone has no \`.flywheel/events.jsonl\`. Otherwise you are a lead:

- Begin with \`flywheel context\`, which says what is open and what comes next.
- Write a brief at \`.flywheel/briefs/ID.txt\` (\`flywheel lint --help\` shows one), then run \`flywheel drive\`.
- A worker's report proves nothing. \`flywheel explain ID\` shows what was measured.
- End a commit of your own with the trailer \`Flywheel-Task: ID\`, or \`Flywheel-Task: none\` if it is no unit's work.
- Before you stop, run \`flywheel gate\`. It lists the work that still needs a verdict.
- Never edit \`.flywheel/events.jsonl\`, and never skip a hook.`;

export const agentsMd: Layer = ({ root }) => {
  const path = join(root, "AGENTS.md");
  return [filePiece(path, withBlock(path, "agents", BLOCK.split("\n")))];
};
