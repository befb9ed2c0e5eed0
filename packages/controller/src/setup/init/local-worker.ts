import * as z from "zod";
import { FactoryError, troubleOf } from "../../basics/error.js";
import type { Warning } from "../../basics/warning.js";

/** Ollama's. */
const USUAL_URL = "http://localhost:11434/v1";
const ANSWER_WAIT_MS = 5000;

/** OpenCode's instructions and tools take a large part of this before any work. */
const LEAST_CONTEXT = 16_384;

const size = z.int().positive().optional().catch(undefined);

/** llama.cpp and vLLM each give the size of a model's context, and Ollama does not. */
const listing = z.object({
  data: z
    .array(z.object({ id: z.string(), max_model_len: size, meta: z.object({ n_ctx: size }).catch({}) }))
    .nullable(),
});

/** People give a server's address as often as its API's. */
function apiAt(address: string): string {
  const url = URL.parse(/^\w+:\/\//.test(address) ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new FactoryError(
      "usage",
      "--local-url must be an HTTP address with no password",
      `give one such as ${USUAL_URL}`,
    );
  }
  return url.origin + (url.pathname.replace(/\/+$/, "") || "/v1");
}

async function modelsAt(api: string) {
  const response = await fetch(`${api}/models`, { signal: AbortSignal.timeout(ANSWER_WAIT_MS) });
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  const listed = listing.safeParse(await response.json().catch(() => undefined));
  if (!listed.success) throw new Error("its answer is no list of models");
  return (listed.data.data ?? []).map(({ id, max_model_len, meta }) => ({ id, context: meta.n_ctx ?? max_model_len }));
}

/** The model to use, as far as the server knows it. One that is named need not be served yet. */
async function findModel(api: string, wanted: string | undefined) {
  const lacking = (problem: string, fix: string) => {
    if (!wanted) throw new FactoryError("environment", problem, fix);
    return { id: wanted, context: undefined, warnings: [{ problem, fix }] };
  };
  let models: Awaited<ReturnType<typeof modelsAt>>;
  try {
    models = await modelsAt(api);
  } catch (error) {
    const { message } = troubleOf((error as Error).cause ?? error);
    return lacking(
      `no model server answers at ${api}${message && ` (${message})`}`,
      "start one, or give its address with --local-url",
    );
  }
  const isWanted = ({ id }: { id: string }) =>
    wanted ? [wanted, `${wanted}:latest`].includes(id) : models.length === 1;
  const found = models.find(isWanted);
  if (found) return { ...found, warnings: [] };
  const has = `the server at ${api} has ${models.map(({ id }) => id).join(", ") || "no model"}`;
  return wanted
    ? lacking(`${has}, and not ${wanted}`, "load it there")
    : lacking(has, "name one: flywheel init --local MODEL");
}

/** A worker that runs OpenCode on an OpenAI-compatible server, and its price. It asks the server which models it has. */
export async function localWorker(wanted: string | undefined, address = USUAL_URL) {
  const baseURL = apiAt(address);
  const { id, context, ...found } = await findModel(baseURL, wanted);
  const warnings: Warning[] = found.warnings;
  if (context && context < LEAST_CONTEXT) {
    const fix = `start the server with a context of ${LEAST_CONTEXT} or more, then run flywheel init --local again`;
    warnings.push({ problem: `${id} has room for only ${context} tokens`, fix });
  }
  const local = {
    npm: "@ai-sdk/openai-compatible",
    // It would give up after five minutes, while a processor is still reading the prompt. The watchdogs bound the wait.
    options: { baseURL, headerTimeout: false, chunkTimeout: false },
    models: { [id]: context ? { limit: { context, output: Math.floor(context / 4) } } : {} },
  };
  const worker = {
    ...{ name: "local", adapter: "opencode", model: `local/${id}` },
    // A server shares its speed among its requests, and may write only a few tokens a second.
    ...{ max_parallel: 1, stall_timeout: "2h", run_timeout: "12h" },
    settings: { enabled_providers: ["local"], provider: { local } },
  };
  return { worker, prices: { [worker.model]: { input_per_mtok: 0, output_per_mtok: 0 } }, warnings };
}

export type LocalWorker = Awaited<ReturnType<typeof localWorker>>;
