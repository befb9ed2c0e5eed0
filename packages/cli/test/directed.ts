import { createFactory } from "@flywheel-factory/testing";

const ALTERNATIVE = { summary: "Another way", effort: "S", risk: "low", tradeoff: "None" };
export const REGEX = { approach: "Parse it with a regex", reason: "It nests", evidence: "gate 1" };

/** A valid answer of a director's. */
export const answer = (decision, more = {}) => ({
  premises: [{ claim: "The input is flat", status: "broken", evidence: "gate 1" }],
  leverage: "None",
  ideal: "It works",
  alternatives: [ALTERNATIVE, ALTERNATIVE],
  decision,
  summary: `Best to ${decision}`,
  contract: `The ${decision} contract.`,
  ...more,
});

/**
 * A factory whose roles give the `answers` under `ROLE.TASK`, one a run, the last for good. Each run is listed in
 * `runs()`, and its prompt is kept as `ROLE.TASK.N`.
 */
export async function directedFactory({ script, answers, ...setup }) {
  const factory = await createFactory({
    ...setup,
    script: `who=$FLYWHEEL_ROLE.$FLYWHEEL_TASK; echo "$who $FLYWHEEL_MODEL" >> "$NOTES/runs"
      n=$(grep -c "^$who " "$NOTES/runs"); cat > "$NOTES/$who.$n"
      if [ $FLYWHEEL_ROLE = worker ]; then ${script}
      else echo scribble > scribble.txt; cat "$NOTES/$who.answer$n" || cat "$NOTES/$who.answer" || ! echo Lost; fi 2> /dev/null`,
  });
  for (const [who, list] of Object.entries(answers)) {
    for (const [index, each] of list.entries()) {
      const text = `Having looked:\n\`\`\`json\n${JSON.stringify(each)}\n\`\`\`\n`;
      factory.write({ [`../notes/${who}.answer${index + 1}`]: text, [`../notes/${who}.answer`]: text });
    }
  }
  return {
    ...factory,
    prompt: (name) => factory.read(`../notes/${name}`),
    runs: (task) =>
      factory
        .read("../notes/runs")
        .split("\n")
        .filter((line) => line.includes(`.${task} `))
        .map((line) => line.replace(`.${task}`, "").trim()),
  };
}
