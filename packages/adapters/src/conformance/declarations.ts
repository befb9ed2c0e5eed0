import { isAbsolute } from "node:path";
import { inspect } from "node:util";
import { z } from "zod";
import { standIn } from "./program.js";
import type { Subject } from "./trial.js";
import { fail, pass, type Verdict } from "./verdict.js";
import { LATE, within } from "./within.js";

const parsed = z.union([
  z.object({ success: z.literal(true), data: z.object({}) }),
  z.object({
    success: z.literal(false),
    error: z.object({ issues: z.array(z.object({ path: z.array(z.unknown()), message: z.string() })).min(1) }),
  }),
]);

const probed = z.union([
  z.object({ ok: z.literal(true) }),
  z.object({ ok: z.literal(false), problem: z.string().min(1), fix: z.string().min(1) }),
]);

export function checkOptions({ adapter: { options }, request }: Subject): Verdict {
  if (!options) return pass("it has none");
  const filled = (value: unknown) => Object.fromEntries(Object.keys(options.shape).map((key) => [key, value]));
  for (const given of [request.options, ...[null, -1, "", [{}]].map(filled)]) {
    if (parsed.safeParse(options.safeParse(given)).success) continue;
    const fix = "return {success: true, data} or {success: false, error: {issues: [{path, message}]}}";
    return fail(`safeParse has no proper answer for ${inspect(given)}`, fix);
  }
  const own = options.safeParse(request.options);
  if (own.success) return pass("its schema answers in the right form");
  const faults = own.error.issues.map(({ path, message }) => `${path.map(String).join(".")}: ${message}`);
  return fail(`it refuses the options of this test: ${faults.join("; ")}`, "test it with options that it takes");
}

export function checkStatePaths({ adapter, request }: Subject): Verdict {
  const paths: unknown = adapter.statePaths(request.env);
  return z.array(z.string().refine(isAbsolute)).safeParse(paths).success
    ? pass("they are absolute")
    : fail(`statePaths gives ${inspect(paths)}`, "return a list of absolute paths, built from the env that is given");
}

export async function checkProbe({ adapter, request, timeoutMs, run }: Subject): Promise<Verdict> {
  const { model, options, root, env } = request;
  const probe = await within(timeoutMs, adapter.probe({ model, options, root, env }));
  if (probe === LATE) return fail("probe does not answer", "look for the program, and do not run it");
  if (!probed.safeParse(probe).success) {
    return fail(`probe gives ${inspect(probe)}`, "return {ok: true} or {ok: false, problem, fix}");
  }
  if (!probe.ok) return pass(`on an empty PATH it says: ${probe.problem}`);
  const { launches } = await run({}, { start: standIn({ status: 1 }) });
  const needed = launches.find(({ command, env }) => !command.includes("/") && !env?.PATH);
  return needed
    ? fail(`probe passes on an empty PATH, yet run starts ${needed.command}`, "look for it on the PATH of context.env")
    : pass("it needs nothing from PATH");
}
