// The two ways to work through a project's units. Each gives what it landed, in order, and the usage of its runs.
import { join } from "node:path";
import { runAgent } from "@flywheel-factory/agents";
import { confine, hire, priceOf, timeoutsOf } from "@flywheel-factory/controller/internal";
import { writeFiles } from "./project.js";

const OUTPUT_SHOWN = 12_000;

/** The same agent as a drive would run, in the same sandbox, but in the project's own checkout. */
function runWorker({ context, dir }, task, attempt, prompt) {
  const { worker, adapter, model, options } = hire(context);
  const occupant = { role: "worker", adapter, model, options };
  const { env, sandbox } = confine(context, {}, occupant);
  return runAgent({
    ...occupant,
    prompt,
    dir,
    root: dir,
    sandbox,
    env: { ...env, FLYWHEEL_TASK: task, FLYWHEEL_ATTEMPT: attempt, FLYWHEEL_MODEL: model ?? "" },
    price: priceOf(context.config, model),
    streamPath: join(`${dir}-runs`, `${task}.${attempt}.out`),
    errorPath: join(`${dir}-runs`, `${task}.${attempt}.err`),
    ...timeoutsOf(worker),
  });
}

/** Gives the agent a brief, then the gate's output while that fails, and commits when it passes. */
async function loop(project) {
  const { units, git, test, context } = project;
  const [landed, bills] = [[], []];
  for (const { id, title, gate, brief } of units) {
    let result;
    for (let tried = 0; tried < context.config.limits.max_attempts && !result?.passed; tried++) {
      const failure = result ? `\n# Correction\n\n${gate} failed:\n\n${result.output.slice(0, OUTPUT_SHOWN)}` : "";
      const run = await runWorker(project, id, tried ? `c${tried}` : "r1", brief + failure);
      const { reason, steps, note, tokens, cost } = run;
      // A figure that counted a provider's trouble against the loop would flatter the drive, which waits it out.
      if (reason !== "stop" && steps === 0) throw new Error(`the worker did nothing on ${id} (${reason}): ${note}`);
      bills.push({ runs: 1, tokens, cost });
      result = await test(gate);
    }
    console.error(`${id} ${result.passed ? "landed" : "did not land"}`);
    git("add", "--all");
    if (result.passed) {
      git("commit", "--quiet", "--allow-empty", "--message", title);
      landed.push({ task: id, commit: git("rev-parse", "HEAD") });
    } else git("reset", "--quiet", "--hard");
  }
  return { landed, bills };
}

async function drive({ dir, units, git, flywheel, open }) {
  writeFiles(dir, Object.fromEntries(units.map(({ id, brief }) => [`.flywheel/briefs/${id}.txt`, brief])));
  flywheel(["drive"], { reject: false, stdio: ["ignore", 2, 2] });
  const factory = await open();
  const history = git("rev-list", "--reverse", "main").split("\n");
  const { landed } = await factory.report();
  return {
    landed: landed.toSorted((a, b) => history.indexOf(a.commit) - history.indexOf(b.commit)),
    bills: [factory.cost().total],
  };
}

export const LINES = { loop, drive };
