import type { Factory, Validation } from "@flywheel-factory/controller";
import type { LedgerEvent } from "@flywheel-factory/ledger";
import { driveLines, eventLines } from "@flywheel-factory/tui";
import type { Order, Outcome } from "@flywheel-factory/tui/factory";
import { holdLines } from "../printers/hold.js";
import { startController } from "../start-controller.js";

/** Who acts, how to stop them, and how to open the factory so that it tells what it records. */
export interface Actor {
  readonly session: string;
  readonly signal: AbortSignal;
  open(onEvent: (event: LedgerEvent) => void): Promise<Factory>;
}

function measured({ task, passed, gates, output, owns, scrutiny, hold }: Validation): Outcome {
  const lines = [
    `${task} ${passed ? "passes" : "does not pass"} its gauges`,
    ...gates.flatMap((reading) => [
      ...eventLines(reading),
      ...(output[reading.gate]?.match(/.+/g) ?? []).map((line) => `  | ${line}`),
    ]),
    ...[owns, ...scrutiny].flatMap(eventLines),
    ...holdLines(hold, task),
  ];
  return { ok: passed, lines };
}

/** Calls what the command of the same name calls. Each action opens the factory anew, with its config as it is now. */
export async function act({ session, signal, open }: Actor, { verb, task, text }: Order): Promise<Outcome> {
  const lines: string[] = [];
  const factory = await open((event) => lines.push(...driveLines(event)));
  if (verb === "validate") return measured(await factory.validate(task, { signal }));
  const calls = {
    pass: () => factory.inspect(task, { verdict: "pass", session }),
    async rework() {
      await factory.inspect(task, { verdict: "rework", session, note: text });
      const step = (await factory.next()).find((action) => action.task === task);
      if (step?.kind === "BLOCK") lines.unshift(`${task} is sent back, but gets no more attempts until r retries it`);
    },
    approve: () => factory.approve(task, { session }),
    reject: () => factory.reject(task, { session, note: text }),
    answer: () => factory.answer(task, text, { session }),
    steer: () => factory.steer(task, text, { session }),
    retry: () => factory.retry(task, { session }),
    stop: () => factory.stop(task, { session, signal }),
    async withdraw() {
      const { neededBy } = await factory.withdraw(task, { session, signal });
      if (neededBy.length > 0) lines.push(`${neededBy.join(", ")} cannot land without ${task}`);
    },
    suspend: () => factory.suspend({ session, reason: "from the factory view" }),
    async thaw() {
      const units = await factory.resume({ session });
      if (units.length > 0) lines.push(startController(factory.root, units).news);
    },
  };
  await calls[verb]();
  return { ok: true, lines };
}
