import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";
import { translateClaude } from "../claude/translate.js";
import type { Adapter, Probe, ProbeContext } from "../contract/adapter.js";
import { translateOpencode } from "../opencode/translate.js";
import { notStarted } from "../streams/failure.js";
import { parseEvent } from "../streams/json-lines.js";

const MAX_MIB = 64;
const FIX = "run `flywheel config set model FILE` with a JSONL stream, absolute or relative to the repository's root";

const streamFile = ({ root, model = "" }: ProbeContext) => resolve(root, model);

async function probe(context: ProbeContext): Promise<Probe> {
  const refuse = (problem: string): Probe => ({ ok: false, problem, fix: FIX });
  if (!context.model) return refuse("the sim adapter has no stream to replay");
  const path = streamFile(context);
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) return refuse(`the sim adapter finds no file at ${path}`);
  if (file.size > MAX_MIB * 2 ** 20) return refuse(`${path} is over the ${MAX_MIB} MiB that the sim adapter replays`);
  return { ok: true };
}

/** Replays the stream in the file that `model` names. It starts no process and writes no file. */
export const sim: Adapter = {
  name: "sim",
  apiVersion: 1,
  capabilities: { resume: true, liveUsage: true, cost: true, readOnly: true, schema: false },
  options: z.object({}),
  statePaths: () => [],
  probe,

  async *run(request, host) {
    const ready = await probe(request);
    if (!ready.ok) return yield notStarted(ready);
    const stream = legacyHookDecode(await readFile(streamFile(request)));
    host.record(stream);

    const translators = [translateOpencode(), translateClaude({})];
    let ended = false;
    let typo: string | undefined;
    for (const [index, line] of stream.split(/\r\n?|\n/).entries()) {
      const event = parseEvent(line);
      if (!event && line.trim()) typo ??= `line ${index + 1} is not one whole JSON object`;
      for (const observation of event ? translators.flatMap((translate) => [...translate(event)]) : []) {
        ended ||= observation.kind === "end";
        yield observation;
      }
    }
    if (!ended) {
      const why = typo ?? 'end it with {"type":"step_finish","part":{"reason":"stop"}}';
      yield { kind: "end", reason: "error", note: `${request.model} never finishes: ${why}` };
    }
  },
};
