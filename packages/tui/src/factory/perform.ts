import type { Paragraph } from "../draw/prose.js";
import { ACTIONS, showTasks } from "./actions.js";
import { errorParagraphs } from "./readings.js";
import type { Source } from "./source.js";
import type { Intent, State } from "./state.js";

/** Carries an action out on each of its units. One that is refused does not keep the others waiting. */
export async function perform(
  act: NonNullable<Source["act"]>,
  intent: Intent,
): Promise<Pick<State, "result" | "flash">> {
  const { verb, tasks, text } = intent;
  const result: Paragraph[] = [];
  const failures: Paragraph[] = [];
  for (const task of tasks.length > 0 ? tasks : [""]) {
    const { ok, said } = await act({ verb, task, text }).then(
      ({ ok, lines }) => ({
        ok,
        said: lines.map((line, index): Paragraph => ({ text: line, style: ok || index ? undefined : "bad" })),
      }),
      (error) => ({ ok: false, said: errorParagraphs(error) }),
    );
    result.push(...said);
    if (!ok) failures.push(...said.slice(0, 1));
  }
  const [failure] = failures;
  const summary = failure
    ? `✗ ${failures.length > 1 ? `${failures.length} failed, first ` : ""}${failure.text}`
    : `✓ ${tasks.length > 1 || !result[0] ? `${ACTIONS[verb].label} ${showTasks(tasks)}` : result[0].text}`;
  return {
    result,
    flash: { text: summary + (result.length > 1 ? " (:result has more)" : ""), tone: failure ? "bad" : "good" },
  };
}
