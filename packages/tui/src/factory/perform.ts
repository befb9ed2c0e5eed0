import type { Paragraph } from "../draw/prose.js";
import { ACTIONS, showTasks } from "./actions.js";
import { errorParagraphs } from "./readings.js";
import type { Source } from "./source.js";
import type { Failure, Intent, State } from "./state.js";

/** Carries an action out on each of its units. One that is refused does not keep the others waiting. */
export async function perform(
  act: NonNullable<Source["act"]>,
  intent: Intent,
): Promise<Pick<State, "result" | "flash" | "failure">> {
  const { verb, tasks, text } = intent;
  const result: Paragraph[] = [];
  const failures: Failure[] = [];
  for (const task of tasks.length > 0 ? tasks : [""]) {
    try {
      const { ok, lines } = await act({ verb, task, text });
      result.push(...lines.map((line, index): Paragraph => ({ text: line, style: ok || index ? undefined : "bad" })));
      if (!ok) failures.push({ code: "gauges", message: lines[0] ?? "" });
    } catch (error) {
      const { code, message = String(error), fix }: Partial<Failure> = Object(error);
      result.push(...errorParagraphs(error));
      failures.push({ code, message, fix });
    }
  }
  const [failure] = failures;
  const summary = failure
    ? `✗ ${failures.length > 1 ? `${failures.length} failed, first ` : ""}${failure.message}`
    : `✓ ${tasks.length > 1 || !result[0] ? `${ACTIONS[verb].label} ${showTasks(tasks)}` : result[0].text}`;
  return {
    result,
    failure,
    flash: { text: summary + (result.length > 1 ? " (:result has more)" : ""), tone: failure ? "bad" : "good" },
  };
}
