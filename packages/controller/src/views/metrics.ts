import { priced } from "@flywheel-factory/agents/internal";
import type { Metrics, MetricsOptions, MetricsReader } from "@flywheel-factory/ledger/metrics";
import type { Context } from "../run/context.js";

/** The factory's metrics, with the capacity and the baseline that its config gives. */
export function metricsOf(context: Context) {
  let read: MetricsReader | undefined;
  return async (options: Pick<MetricsOptions, "window" | "staleAfterMs"> = {}): Promise<Metrics> => {
    const { openMetrics } = await import("@flywheel-factory/ledger/metrics");
    const { workers, baseline } = context.config;
    read ??= openMetrics(context.ledger);
    return read({
      ...options,
      until: context.now(),
      workers,
      baseline: baseline && { model: baseline.model, costOf: (tokens) => priced({ tokens }, baseline).cost ?? 0 },
    });
  };
}
