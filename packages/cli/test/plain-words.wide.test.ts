import { cpSync, rmSync } from "node:fs";
import { createFactory, tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

const UNITS = ["landed", "failing", "asking", "sensitive", "waiting", "dropped"];

/** A night that leaves a unit in each of the usual states. */
async function night() {
  const factory = await createFactory({
    script: `case $FLYWHEEL_TASK in
      asking) echo "QUESTION: Which one?" ;;
      sensitive) echo done | tee sensitive.txt > AGENTS.md ;;
      *) echo "$FLYWHEEL_ATTEMPT" > "$FLYWHEEL_TASK.txt" ;;
    esac`,
    config: {
      limits: { max_attempts: 2 },
      integration: { gates: ["test ! -f failing.txt"] },
      gates: { lint: ["true"] },
    },
  });
  const headers = {
    sensitive: { owns: "sensitive.txt (new), AGENTS.md (new)" },
    waiting: { needs: "failing" },
    dropped: { needs: "failing" },
  };
  for (const id of UNITS) factory.addBrief(id, headers[id]);
  const drive = await factory.flywheel("drive");
  await factory.flywheel("withdraw", "dropped");
  return { ...factory, told: drive.all };
}

test("a drive, the inbox and the report need no glossary, and each choice says what it does", async () => {
  const { flywheel, told } = await night();
  const inbox = (await flywheel("inbox")).stdout;
  expect(told).toContain("failing project gate 1: failed (exit code 1): test ! -f failing.txt");
  expect(inbox).toMatch(
    /flywheel approve sensitive\n +\(accepts it as it is\)\n.*reject sensitive.*\n +\(sends it back/,
  );
  expect(inbox.match(/^ +\(.*\)$/gm)).toHaveLength(inbox.match(/^ +(run|or): /gm).length);

  await flywheel("approve", "sensitive");
  const later = (await flywheel("drive")).all;
  const report = (await flywheel("report", "--since", "all")).stdout;
  expect(report).toContain("approved by you");
  for (const output of [told, inbox, later, report])
    expect(output).not.toMatch(/\bT\d+\b|gate (i|lint)\d|rc=|reason=|yardstick|hollow|gauge|\blead\b/i);
});

test("what a refusal advises is not refused in its turn", async () => {
  const { flywheel, outside } = await night();
  const kept = tempDir();
  const copy = (from, to) => {
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  };
  copy(outside, kept);

  const dead = [];
  for (const order of ["approve", "reject --note x", "answer x", "retry", "take", "revert", "land --merge"]) {
    const [verb, ...rest] = order.split(" ");
    // A command on one unit leaves the others as they were.
    for (const id of UNITS.toReversed()) {
      const { exitCode, stderr } = await flywheel(verb, id, ...rest);
      const advised = exitCode === 6 ? /fix: .*?flywheel ([^,;\n]+)/.exec(stderr)?.[1] : undefined;
      const result = advised && (await flywheel(...advised.split(" ")));
      if (result?.exitCode === 6) dead.push(`${verb} ${id} advises ${advised}: ${result.stderr}`);
    }
    copy(kept, outside);
  }
  expect(dead).toEqual([]);
}, 300_000);
