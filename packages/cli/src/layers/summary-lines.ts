import type { InitResult } from "@flywheel-factory/controller";
import type { LayerState } from "./index.js";

type Summary = InitResult["summary"] & { readonly layers: readonly LayerState[] };

function limitWords({ max_attempts, per_host, rate_per_minute, unit_cost_usd, budget }: Summary["limits"]): string {
  const { wave_cost_usd, wave_tokens } = budget;
  const counts = { max_attempts, per_host, rate_per_minute, unit_cost_usd, wave_cost_usd, wave_tokens };
  const set = Object.entries(counts).flatMap(([key, value]) => (value ? `${key} ${value}` : []));
  return [...set, ...(unit_cost_usd || wave_cost_usd || wave_tokens ? [] : ["no cap on spending"])].join(", ");
}

const reviewerLines = ({ adapter, model }: NonNullable<Summary["reviewer"]>) => [
  `reviewer: ${[adapter, model].filter(Boolean).join(" ")}, which checks each unit against its brief`,
  "  that adds one paid run for each attempt that passes its gates; to do without: flywheel config set staffing.reviewer null",
];

/** The factory at the end of `init`. */
export const summaryLines = ({ workers, reviewer, commands, lint, limits, audit, layers }: Summary): string[] => [
  ...(commands.setup ? [`set-up: ${commands.setup}`] : []),
  ...(commands.build ? [`build: ${commands.build}`] : []),
  ...commands.tests.map((command) => `test: ${command}`),
  ...lint.map((command) => `lint: ${command}`),
  ...workers.map(
    ({ name, adapter, model, max_parallel }) =>
      `worker ${name}: ${[adapter, model].filter(Boolean).join(" ")}, ${max_parallel} at once`,
  ),
  ...(reviewer ? reviewerLines(reviewer) : []),
  `limits: ${limitWords(limits)}`,
  ...(audit === "off" ? [] : [`audit: ${audit}`]),
  ...layers.flatMap(({ name, command }) => (command ? [] : `layer ${name}: installed`)),
];
