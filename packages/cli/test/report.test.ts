import { writeFileSync } from "node:fs";
import { openLedger } from "@flywheel-factory/ledger";
import { brief, createFactory } from "@flywheel-factory/testing";
import { reportMarkdown, reportPage } from "@flywheel-factory/tui/report";
import { marked } from "marked";
import { expect, test } from "vitest";
import { actedFactory, STOP, spend } from "./acted.js";
import { answer, directedFactory, REGEX } from "./directed.js";
import { openPage, reportOf } from "./report-kit.js";
import { done } from "./reviewed.js";

const byTask = (list) => Object.fromEntries(list.map((each) => [each.task, each]));

test("the report has what waits, what landed with its proof and doubts, and what was caught", async () => {
  const factory = await directedFactory({
    files: { "answer.txt": "41\n", "test/answer.test.sh": "grep -q 41 answer.txt\n" },
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
      asks.*) echo "QUESTION: Which currency?" ;;
      expects.*) echo 42 > answer.txt; echo 'grep -q 42 answer.txt' > test/answer.test.sh; echo "RETEST test/answer.test.sh: it is 42 now" ;;
      turns.r1) echo wrong > turns.txt ;;
      wants.*) echo done > wants.txt; echo more > extra.txt; echo "NEED extra.txt: it holds the rest" ;;
      *) echo done > $FLYWHEEL_TASK.txt ;;
    esac`,
    answers: { "director.turns": [answer("pivot", { rejected: [REGEX] })] },
  });
  factory.addBrief("asks");
  factory.addBrief("after", { needs: "asks" });
  factory.addBrief("wants");
  factory.addBrief("expects", { owns: "answer.txt, test/answer.test.sh", gate: "sh test/answer.test.sh" });
  factory.addBrief("turns", { gate: "grep -q done turns.txt" });
  factory.addBrief("waived", { kind: "fix", proof: "none (it needs a printer)" });
  const once = `test -f flaky.txt && { test -e ${factory.notes}/seen || ! touch ${factory.notes}/seen; }`;
  factory.addBrief("flaky", { gate: once });
  await factory.flywheel("drive", "--flywheel", "on-fail");

  const night = await reportOf(factory);
  expect(night.inbox).toEqual(JSON.parse((await factory.flywheel("inbox", "--json")).stdout));
  expect(night.inbox.map(({ tasks }) => tasks)).toEqual([["asks"], ["expects"]]);
  expect(byTask(night.landed)).toMatchObject({
    turns: {
      attempts: 2,
      size: { files: 1, added: 1, removed: 0 },
      proof: ["passed on the tree that landed: grep -q done turns.txt", "it changed only what it owns"],
      look: [{ kind: "direction", text: "pivot: Best to pivot" }],
    },
    wants: { size: { files: 2 }, look: [{ kind: "granted", text: expect.stringContaining("extra.txt") }] },
    waived: { look: [{ kind: "proof", text: expect.stringContaining("it needs a printer") }] },
    flaky: { look: [{ kind: "flaky" }] },
  });
  expect(byTask(night.caught).turns.text).toBe("gate 1 failed with exit code 1: grep -q done turns.txt");
  expect(night.directions).toMatchObject([{ task: "turns", rejected: [{ approach: REGEX.approach }] }]);
  const phases = byTask(night.units).turns.spans.map(({ phase, wasted }) => (wasted ? "wasted" : phase));
  expect(phases.join(" ")).toMatch(/wasted gauges.* review.* agent gauges landing$/);
  expect(night.cost).toMatchObject({ total: { cost: null }, waste: { cost: null, runs: 1 }, per_landed: null });
  const { stdout } = await factory.flywheel("report");
  expect(stdout).toMatch(/4 of 7 units landed\. 2 things need you\.\n\nWHAT NEEDS YOU.*LANDED.*CAUGHT.*COST/s);
  expect(stdout).toContain("per landed unit, waste included: unknown");
  expect(stdout).not.toContain("$0");

  // The second drive lands work that the first one measured, from further back than one look at the ledger's tail.
  await openLedger(factory.ledger).append(
    Array.from({ length: 1100 }, () => ({ task: "", kind: "note", note: "meanwhile" })),
  );
  await factory.flywheel("approve", "expects", "--session", "me");
  const { path } = JSON.parse((await factory.flywheel("take", "asks", "--session", "me", "--json")).stdout);
  writeFileSync(`${path}/asks.txt`, "euros\n");
  await factory.flywheel("take", "asks", "--done");
  await factory.flywheel("drive");
  await factory.flywheel("audit", "expects", "--session", "auditor");
  const morning = await reportOf(factory);
  expect(morning.landed.map(({ task }) => task).sort()).toEqual(["after", "asks", "expects"]);
  expect(byTask(morning.landed)).toMatchObject({
    expects: {
      proof: expect.arrayContaining(["approved by me", "an audit measured it again, and it conforms"]),
      look: [
        {
          kind: "overruled",
          text: "me approved it, although it changes what test/answer.test.sh expects (it is 42 now)",
        },
      ],
    },
    asks: { look: [{ kind: "edited", text: "me edited asks.txt by hand" }] },
    after: { look: [] },
  });
  expect(morning.caught).toEqual([]);
  for (const since of ["all", "1h", "2020-01-31"])
    expect((await reportOf(factory, "--since", since)).landed).toHaveLength(7);
  expect((await reportOf(factory, "--since", morning.from)).landed).toHaveLength(3);
});

test("each landed unit says how strong its proof is, and only what should be opened has a mark", async () => {
  const source = (value) => `export function value() { return ${value}; }\n`;
  const check = (name, value) =>
    `import assert from "node:assert";\nimport { value } from "./${name}.mjs";\nassert.equal(value(), ${value});\n`;
  const ids = ["retested", "unexercised", "commented", "feigned", "described", "pruned", "reformed"];
  const factory = await directedFactory({
    files: Object.fromEntries(
      ids.flatMap((id) => [
        [`${id}.mjs`, source("'a'.length")],
        [`${id}.test.mjs`, check(id, 1)],
      ]),
    ),
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
      retested.r1) sed -i.old "s/'a'/'ab'/; s/, 1)/, 2)/" retested.*; rm *.old ;;
      retested.*) echo "REASON retested.test.mjs: it is 2 now" ;;
      unexercised.*) echo 'export function more(text) { return text.trim(); }' >> unexercised.mjs ;;
      commented.*|feigned.*|described.*) echo '// It counts letters.' >> $FLYWHEEL_TASK.mjs ;;
      reformed.r1) echo 'process.exit(0);' >> reformed.mjs ;;
      reformed.*) sed -i.old "/exit/d; s/'a'/'b'/" reformed.mjs; rm *.old ;;
      pruned.*) rm pruned.test.mjs; echo "REASON pruned.test.mjs: it is a twin" ;;
    esac`,
    answers: Object.fromEntries(ids.map((id) => [`inspector.${id}`, [{ verdict: "pass", reason: "Fair" }]])),
  });
  factory.addBrief("retested", { owns: "retested.*", kind: "fix", gate: "node --test retested.test.mjs" });
  factory.addBrief("unexercised", { owns: "unexercised.*", gate: "grep -q more unexercised.mjs" });
  factory.addBrief("commented", { owns: "commented.*", kind: "fix", gate: "node --test commented.test.mjs" });
  for (const [id, kind] of Object.entries({ feigned: [], described: "docs", reformed: [] }))
    factory.addBrief(id, { owns: `${id}.*`, kind, gate: `node --test ${id}.test.mjs` });
  factory.addBrief("pruned", { owns: "pruned.*", gate: "test -f pruned.mjs" });
  await factory.flywheel("drive");

  const report = await reportOf(factory);
  const idle = "nothing exercises the function that it changes: its gates run no tests";
  expect(byTask(report.landed)).toMatchObject({
    retested: {
      strength: "a gate fails without the fix; a test depends on the function that it changes",
      proof: expect.arrayContaining([expect.stringContaining("(it is 2 now); the inspector accepted that: Fair")]),
      look: [],
    },
    unexercised: { strength: idle, look: [{ kind: "proof", text: idle }] },
    commented: {
      strength: "the fix needs no failing test, since it changes only comments or types",
      look: [],
    },
    feigned: { proof: expect.arrayContaining([expect.stringMatching(/only comments or types.*inspector accepted/)]) },
    described: { look: [] },
    reformed: { look: [{ kind: "signal", text: expect.stringMatching(/^an earlier attempt went back: .*exit/) }] },
    pruned: { look: [{ kind: "expectations", text: "it deletes the tests of pruned.test.mjs (it is a twin)" }] },
  });
  // Coming back with only a reason costs no more runs, and loses none of the strength.
  const checks = [...openLedger(factory.ledger).stream()].filter(({ kind }) => kind === "change_checked");
  expect(checks.filter(({ task }) => task === "retested").map(({ runs }) => runs > 0)).toEqual([true, false]);
  const { stdout } = await factory.flywheel("report");
  for (const shown of [stdout.replace(/\s+/g, " "), reportMarkdown(report), reportPage(report)])
    for (const { strength } of report.landed)
      expect(shown.split(strength)).toHaveLength(
        1 + report.landed.filter((each) => each.strength.includes(strength)).length,
      );
});

test("the cost is split into what landed, the waste and what is open, and an unpriced run makes it a bound", async () => {
  const factory = await actedFactory(["first", "second", "stuck"], {
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
      second.r1) ${spend(0.5)}; echo x > other.txt ;;
      stuck.*) ${spend(0.25)}; mkdir -p .github/workflows; echo x > .github/workflows/a.yml ;;
      unpriced.*) echo done > unpriced.txt ;;
      *) ${spend(1)}; rm -f other.txt; echo done > $FLYWHEEL_TASK.txt ;;
    esac; ${STOP}`,
  });
  factory.addBrief("stuck", { owns: ".github/workflows/a.yml (new)", gate: "test -f .github/workflows/a.yml" });
  await factory.drive();
  const opened = await factory.open();
  expect((await opened.report()).cost).toMatchObject({
    total: { cost: 2.75, runs: 4, unpriced: 0 },
    ...{ landed: { cost: 2 }, waste: { cost: 0.5 }, open: { cost: 0.25 }, per_landed: 1.375 },
  });

  await opened.revert("first");
  const reverted = await opened.report();
  expect(reverted.landed.map(({ task }) => task)).not.toContain("first");
  expect(reverted.cost.waste.cost).toBe(1.5);

  await opened.approve("stuck", { session: "me" });
  factory.addBrief("unpriced");
  await factory.drive();
  const next = await opened.report();
  expect(next.cost).toMatchObject({ total: { cost: null }, earlier: { cost: 0.25 }, per_landed: 0.125 });
  expect(reportMarkdown(next)).toMatch(/in all\*\*: unknown \(1 run\).*waste included\*\*: at least \$0\.13/s);
});

test("a review counts as proof, and a finding that stayed open deserves a look", async () => {
  const finding = { severity: "minor", category: "correctness", file: "a.txt", line: 1, claim: "It is terse" };
  const factory = await directedFactory({
    script: "echo done > a.txt",
    answers: { "reviewer.a": [done({ findings: [{ ...finding, scenario: "Read it", fix: "Say more" }] })] },
    config: { staffing: { reviewer: { worker: "default" } } },
  });
  factory.addBrief("a");
  await factory.flywheel("drive");
  expect((await reportOf(factory)).landed).toMatchObject([
    {
      proof: expect.arrayContaining(["reviewed by the reviewer"]),
      look: [{ kind: "finding", text: "minor, in a.txt: It is terse" }],
    },
  ]);
});

test("a unit that lands with no commit of its own is not credited with another's diff", async () => {
  const part = { id: "part", brief: brief("Build the part", { owns: "a.txt (new)", gate: "grep -q done a.txt" }) };
  const factory = await directedFactory({
    script: "[ $FLYWHEEL_TASK = a ] && echo wrong > a.txt || echo done > a.txt",
    answers: { "director.a": [answer("reduce", { units: [part] })] },
  });
  factory.addBrief("a", { gate: "grep -q done a.txt" });
  await factory.flywheel("drive", "--flywheel", "on-fail");
  const { landed, units } = await reportOf(factory);
  expect(byTask(landed)).toMatchObject({ a: { size: { files: 0 } }, part: { size: { files: 1 } } });
  expect(byTask(units).a.needs).toEqual(["part"]);
});

test("an empty factory has a report, and bad flags are refused with nothing lost", async () => {
  const factory = await createFactory();
  expect((await factory.flywheel("report")).stdout).toMatch(/nothing has happened yet\nNothing landed\. Nothing needs/);
  expect((await factory.flywheel("report", "--html", "out/night.html")).stdout).toBe("wrote out/night.html");
  expect(factory.read("out/night.html")).not.toMatch(/NaN|undefined|null/);
  const ledger = factory.read(".flywheel/events.jsonl");
  for (const flags of [
    ["--since", "soon"],
    ["--since", "2020-02-30"],
    ["--since", "2999-01-01"],
    ["--markdown", "--json"],
    ["--html", "out"],
    ["--html", ".flywheel/events.jsonl"],
  ])
    expect({ flags, ...(await factory.flywheel("report", ...flags)) }).toMatchObject({ exitCode: 2 });
  expect(factory.read(".flywheel/events.jsonl")).toBe(ledger);
});

test("what agents, gates and briefs say stays text in the terminal, in Markdown and in the page", async (context) => {
  const tags = `</pre></title></style><script>document.title="ran"</script><img src=pixel.png onerror=console.log(1)>`;
  const hostile = `${tags} ![i](pixel.png) [l](page.html) **b** www.example.test me@example.test \u202e\u200f${"W".repeat(200)}`;
  const secret = "hunter2-hunter2";
  const factory = await createFactory({
    env: { MY_TOKEN: secret },
    script: `case $FLYWHEEL_TASK in
      asks) printf 'QUESTION: \\033[2J\\033]0;title\\007'; cat "$NOTES/hostile" ;;
      *) cat "$NOTES/hostile" > $FLYWHEEL_TASK.txt; printf '\`\`\`\\n\\033[31m${secret}\\n' >> $FLYWHEEL_TASK.txt ;;
    esac`,
    config: { limits: { max_attempts: 1 } },
  });
  factory.write({ "../notes/hostile": `${hostile}\n` });
  const long = `lands-${"w".repeat(50)}`;
  factory.addBrief("asks");
  factory.addBrief("fails", { gate: `cat fails.txt; false '${tags}'` });
  factory.addBrief(long, { gate: `test -f ${long}.txt && true '${tags}'` });
  factory.addBrief("after", { needs: `asks, ${long}` });
  const path = `.flywheel/briefs/${long}.txt`;
  factory.write({ [path]: factory.read(path).replace(`Build ${long}`, hostile) });
  await factory.flywheel("drive");

  const { stdout: text } = await factory.flywheel("report");
  const { stdout: markdown } = await factory.flywheel("report", "--markdown", "--html", "night.html");
  for (const output of [text, markdown, factory.read("night.html")]) {
    expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(output).not.toContain(secret);
  }
  expect(text).toContain(`it asks: ${tags}`);
  const rendered = marked.parse(markdown);
  const elements = new Set([...rendered.matchAll(/<(\w+)/g)].map(([, name]) => name));
  expect([...elements].filter((name) => !/^(h1|h2|p|ul|li|strong|pre|code)$/.test(name))).toEqual([]);
  expect(rendered).toContain("[l](page.html) **b**");

  const { page, noise, overflow } = await openPage(context, factory, "night.html");
  for (const section of [
    "#inbox .reason",
    "#inbox .evidence",
    "#landed .name",
    "#landed .proof",
    "#landed .add",
    "#caught",
  ])
    expect((await page.locator(section).allInnerTexts()).join()).toContain(tags);
  expect(await page.locator("script, img, a:not([href^='#'])").count()).toBe(0);
  expect(await page.locator("#landed .add").innerText()).toMatch(/⟨U\+202E⟩.*⟨U\+001B⟩\[31m\[masked\]/s);
  expect(await page.title()).toContain("1 of 4 units landed");
  expect(await page.locator("#needs circle").count()).toBe(3);
  expect(await page.locator("#timeline .waste").first().boundingBox()).toMatchObject({ height: 12 });
  expect(await overflow()).toBe(0);
  const background = () => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
  expect(noise).toEqual([]);
});
