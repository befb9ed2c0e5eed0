import { mkdtempSync, rmSync } from "node:fs";
import { relative } from "node:path";
import { confine, termsIn, whileRoom } from "@flywheel-factory/controller/internal";
import { measure } from "@flywheel-factory/gauges";
import type { Cells } from "@flywheel-factory/workcell";
import type { MeasureWork } from "../wire/job.js";
import type { Said } from "../wire/message.js";
import { copyMasked } from "./copy-masked.js";
import type { JobHere } from "./job-here.js";
import { disksFor, machineFor, withVariables } from "./node.js";

async function measureInto({ node, job, link }: JobHere<MeasureWork>, logDir: string) {
  const { repo } = node;
  const { commit, base, recipe, request, quietWaitMs } = job.work;
  const { env, ...confined } = confine(machineFor(node, job), termsIn(job.work.variables));
  // The tree is read from the cell that the gates get, so that it is no echo of the question.
  let tree = "";
  const cells: Cells = {
    ...node.cells,
    withGaugeCell: (wanted, use) =>
      node.cells.withGaugeCell(wanted, async (cell) => {
        tree ||= await repo.git(["write-tree"], { cwd: cell.path });
        return use(cell);
      }),
  };
  const readings = await whileRoom(disksFor(node, job), link.signal, (signal) =>
    measure({
      ...{ ...request, ...confined, repo, cells, commit, base, recipe, logDir, signal },
      env: withVariables(env, job),
      turns: { dir: node.turnsDir, quietWaitMs, agentsRunning: async () => node.working.size > 0 },
    }),
  );
  return { tree, readings };
}

/** Runs gates. All in `logDir` goes to the controller, which cannot mask this machine's secrets, so they are masked first. */
export async function measureHere(here: JobHere<MeasureWork>): Promise<Said<"measured">> {
  const { logDir, mask } = here;
  const rawDir = mkdtempSync(`${logDir}-`);
  const nameOf = (path: string) => relative(rawDir, path);
  try {
    const { tree, readings } = await measureInto(here, rawDir);
    const hashes = copyMasked(rawDir, logDir, mask);
    return {
      kind: "measured",
      tree,
      readings: readings.map(({ logPath, firstLogPath, comparison, note, ...reading }) => ({
        ...reading,
        note: note && mask(note),
        sha256: hashes.get(logPath) ?? reading.sha256,
        logPath: nameOf(logPath),
        firstLogPath: firstLogPath && nameOf(firstLogPath),
        comparison: comparison && {
          ...comparison,
          added: comparison.added.map(mask),
          baseLogPath: nameOf(comparison.baseLogPath),
        },
      })),
    };
  } finally {
    rmSync(rawDir, { recursive: true, force: true });
  }
}
