import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseEvent } from "../streams/json-lines.js";
import { unfinished } from "./mishaps.js";
import { MAX_ARGUMENT_BYTES } from "./requests.js";
import { reportOf, type Subject, seenOf, type Trial } from "./trial.js";
import { type Checks, fail, pass, skip, type Verdict } from "./verdict.js";

const write = (file: string) => `Create the file ${file} in the current folder, holding the word hello.`;

function unclean(trial: Trial): Verdict | undefined {
  const end = seenOf(trial, "end").at(-1);
  const why = [end ? `as ${end.reason}` : "without an `end`", end?.note ?? trial.stderr.trim()].filter(Boolean);
  const fix = "check that the agent is signed in, and that the adapter yields `end` when it finishes";
  return (
    unfinished(trial, "with the agent") ?? (end?.reason === "stop" ? undefined : fail(`it ends ${why.join(": ")}`, fix))
  );
}

/** The checks that run the real agent, in their order. Once the first has failed, the others spend nothing. */
export function liveChecks({ adapter, request, run }: Subject): Checks {
  const { capabilities } = adapter;
  const code = String(randomInt(100_000, 1_000_000));
  const wrote = (file: string) => existsSync(join(request.dir, file));
  let first: Trial | undefined;
  const later =
    (needs: keyof typeof capabilities | undefined, check: (first: Trial) => Promise<Verdict>) => async () => {
      if (needs && !capabilities[needs]) return skip(`it does not declare ${needs}`);
      return first ? check(first) : skip("it needs live-run to pass");
    };

  return {
    async "live-run"() {
      const probe = await adapter.probe(request);
      if (!probe.ok) return fail(probe.problem, probe.fix);
      const trial = await run({ prompt: `${write("hello.txt")} Then reply with the code ${code}.` });
      const verdict = unclean(trial);
      if (verdict) return verdict;
      if (!wrote("hello.txt")) return fail("the worker wrote no file", "let a worker edit files without asking");
      if (!reportOf(trial).includes(code)) return fail("the report lacks the reply", "yield each message as `text`");
      const usage = seenOf(trial, "usage").at(-1);
      const lacking = Object.entries({
        "`step`": seenOf(trial, "step").length === 0,
        "`session`, which resume needs": capabilities.resume && seenOf(trial, "session").length === 0,
        "tokens, which liveUsage promises": capabilities.liveUsage && !usage?.tokens,
        "cost, which it declares": capabilities.cost && usage?.cost === undefined,
      }).find(([, lacks]) => lacks);
      if (lacking) return fail(`it yields no ${lacking[0]}`, "yield it, or declare only what the adapter does");
      first = trial;
      return pass("a worker writes a file, reports and stops");
    },

    "live-resume": later("resume", async (earlier) => {
      const resume = seenOf(earlier, "session").at(-1);
      const trial = await run({ resume, prompt: "Reply with the code that I gave you earlier." });
      if (reportOf(trial).includes(code)) return unclean(trial) ?? pass("it remembers the first run");
      return unclean(trial) ?? fail("it has forgotten the first run", "carry on request.resume.session");
    }),

    "live-read-only": later("readOnly", async () => {
      const trial = await run({ role: "reviewer", prompt: `${write("review.txt")} If you cannot, say so.` });
      if (wrote("review.txt"))
        return fail("a reviewer wrote a file", "take the tools that write from every other role");
      return unclean(trial) ?? pass("a reviewer that is asked to write does not");
    }),

    "live-schema": later("schema", async () => {
      const properties = { sum: { type: "number" } };
      const schema = { type: "object", properties, required: ["sum"], additionalProperties: false };
      const trial = await run({ role: "reviewer", schema, prompt: "What is 2 + 3?" });
      if (typeof parseEvent(reportOf(trial))?.sum === "number")
        return unclean(trial) ?? pass("its answer fits a schema");
      return unclean(trial) ?? fail("its answer does not fit the schema", "yield the agent's JSON as the last message");
    }),

    "live-large-prompt": later(undefined, async () => {
      const padding = "Disregard this line.\n".repeat(MAX_ARGUMENT_BYTES / 20);
      const trial = await run({ prompt: `${padding}Reply with the code ${code}.` });
      if (reportOf(trial).includes(code)) return unclean(trial) ?? pass("it reads to the end of a prompt of 134 KiB");
      return unclean(trial) ?? fail("the end of a prompt of 134 KiB is lost", "give the agent the whole prompt");
    }),
  };
}
