import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { CLI, cliIn, createFactory, createRepo } from "@flywheel-factory/testing";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { answer, directedFactory } from "./directed.js";
import { WRITE } from "./drive-kit.js";
import { finding, met } from "./reviewed.js";
import { go, lacks, rows, rowsOf, screensOf, walk } from "./view-kit.js";

const WIDE = "日本語のテキストは🎉とても幅が広いので表からはみ出しそうです".repeat(3);
const ESC = "\u001b";
const COLOUR = { FORCE_COLOR: "1", NO_COLOR: undefined };

/** `base` has landed, `tax` asks, `coupons` has failed its review, and `release` needs those two. */
async function shop() {
  const factory = await directedFactory({
    name: "shop",
    script: `case $FLYWHEEL_TASK in
      tax) printf 'QUESTION: \\033]2;taken\\007\\033[2J${WIDE}?\\n' ;;
      *) echo "working on $FLYWHEEL_TASK"
         printf '1%%\\r2%%\\n\\033[31mstep\\033[0m \\033]0;a title\\007of %s\\n' $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT
         seq 100; echo $FLYWHEEL_ATTEMPT >> $FLYWHEEL_TASK.txt ;; esac`,
    worker: { model: "small" },
    answers: {
      "reviewer.base": [{ findings: [], criteria: [met(1, "base.txt")] }],
      "reviewer.coupons": [{ findings: [finding({ file: "coupons.txt" })], criteria: [met(1, "coupons.txt")] }],
      "director.coupons": [answer("hold")],
    },
    config: {
      lines: [{ name: "checkout", worker: "default", owns: ["tax.txt", "coupons.txt"], wip: 3 }],
      limits: { max_attempts: 2 },
      flywheel: { mode: "on-fail" },
      staffing: { director: {}, reviewer: {} },
    },
  });
  for (const id of ["base", "tax", "coupons"]) factory.addBrief(id);
  factory.addBrief("release", { needs: "base, tax, coupons" });
  await factory.flywheel("drive");
  return factory;
}

async function views(factory) {
  const lesson = {
    severity: "P1",
    title: "Prices are in cents",
    observed: "Floats",
    evidence: "r1",
    ask: "Use integers",
  };
  await factory.flywheel("feedback", "add", "--task", "tax", ...Object.entries(lesson).map(([k, v]) => `--${k}=${v}`));
  await walk(
    factory,
    [
      ["", /Factory: shop → main/, /State: +idle/, /Health: +no drive/, /2 need you · 1 pending · 1 landed/],
      ["", /24h: +1 landed · 4 attempts · cost unknown/, /<\?> +help/, "Units(all)[4]"],
      ["", /TASK +STAGE +ATT +SESSION +MODEL +STEPS +COST +AGE +STATE +WHY/, /release +planned .* waiting +it needs/],
      [
        go("andon"),
        /UNIT +SEVERITY +SIGNAL +SINCE +WHAT HAPPENED +NEXT/,
        /coupons +high +held.*flywheel retry coupons/,
      ],
      [go("inbox"), /coupons +1 +2 of 2 attempts failed/],
      ['/ "coupons" <enter> <enter>', /blocks +release/, "flywheel take coupons"],
      [go("queue"), "No unit waits to land"],
      [go("w"), /default +command +small +0\/4 ···· +1 +idle/],
      ["<enter> N", "Units(worker default)[3]", rows("base", "coupons", "tax")],
      [`${go("e")} / "KIND=^landed" <enter>`, /base +landed +landed \w+/, "[1]"],
      ["<enter>", '"kind": "landed"'],
      [go("l"), /checkout +default +2 +0 +3 +2 +tax.txt, coupons.txt/],
      ["<enter> N", rows("coupons", "tax")],
      [go("t"), /release .*\n.*├─ base .*\n.*├─ tax .*\n.*└─ coupons/],
      [go("h"), /base +ok +main \w+ is green/, /freeze +ok/, /drive +none/],
      [go("lr"), /L-01 +P1 .* Prices are in cents/],
      ["<enter>", /ask +Use integers/],
      [`${go("c")} / "coupons" <enter>`, /coupons +c1 +\w{12}/, /coupons +r1/],
      ["<enter>", "+c1"],
      [go("s WORKING ON coup"), /run +coupons .*working on coupons/, /report +coupons/],
      [go("s Build tax"), /brief +tax/, /event +tax/],
      ["<enter>", /Found\(.*tax.txt:\d+\)/, /▸ *\d+ # TASK: Build tax/],
      ["<enter>", "Unit(tax)"],
      [go("s step of coupons.r1"), /coupons.r1.log:3 +step of coupons.r1/, lacks("title")],
      ['/ "IN=run" <enter> <enter>', /▸ +3 step of coupons.r1/],
      [`${go("s 77")} / "coupons.r1.log" <enter> <enter>`, /▸ +80 77/, lacks("working on")],
      ["g", "working on coupons"],
      [go("base"), /✓ test -f base.txt.*\n│ +pass/],
      [`${go("u")} / "Build coupons" <enter>`, rows("coupons")],
      [go("bogus"), lacks("Did you mean")],
      [go("s nowhere"), 'Nothing holds "nowhere"'],
      [go("andn"), "Did you mean :andon?"],
    ],
    { env: { COLUMNS: "160", LINES: "40" } },
  );
}

const unitPage = (factory) =>
  walk(
    factory,
    [
      ['/ "TASK=coupons" <enter> <enter>', "Unit(coupons)", /why +2 of 2 attempts failed/, "✓ test -f coupons.txt"],
      ["d", "● r1 dispatched", "> working on coupons"],
      ["y", "# TASK: Build coupons"],
      ["l", "Unit(coupons, c1)", "│ 100", "following", lacks("w why")],
      ["< g", "Unit(coupons, r1)", "step of coupons.r1"],
      ["<", "r1 is its first log"],
      ["> g", "Unit(coupons, c1)", "step of coupons.c1"],
      ["t", "A log has no times of its own"],
      ["D", "1 file, +2 -0", "+r1"],
      ["F", "[major] An empty name crashes it", /where +coupons.txt:1/],
      ["V", "After r1: hold", /broken +The input is flat/],
      ["c", /coupons +c1/],
      ["e", /review_finding/],
      ["<tab>", "[w why]"],
      ["<left>", "[e events]"],
      [`${go("tax")} l`, (screen) => expect(screen.match(/^│.*[日広]/gm).length).toBeGreaterThan(1)],
      ["w", (screen) => expect(screen.match(/^│.*[日広]/gm)).toHaveLength(1)],
      [`${go("release")} l`, "release has not run yet"],
      ["J", "Unit(tax)"],
      ["[", "Unit(release)"],
      ["]", "Unit(tax)"],
      ["<esc>", "Unit(release)"],
    ],
    { env: { COLUMNS: "120", LINES: "40" } },
  );

const on = (task) => new RegExp(`▸.${task} `);

const keys = (factory) =>
  walk(factory, [
    ["N", rows("base", "coupons", "release", "tax"), "TASK↑"],
    ["~", rows("tax", "release", "coupons", "base"), "TASK↓"],
    ["S", /STAGE↑/, (screen) => expect(rowsOf(screen).slice(2)).toEqual(["base", "release"])],
    ["A", "AGE↑", (screen) => expect(rowsOf(screen).at(-1)).toBe("release")],
    ["C", "COST↓"],
    [">", "AGE↑"],
    ["< N", "TASK↑", on("base")],
    ["j <down>", on("release")],
    ["k", on("coupons")],
    ["G", on("tax")],
    ["g", on("base")],
    ["<pgdn>", on("tax")],
    ["<pgup> <space> j <space>", "2 marked", /\*base/, /\*coupons/],
    ["<esc>", lacks("marked")],
    ['/ "^(tax|base)$" <enter>', rows("base", "tax")],
    ['/ "!blocked|landed" <enter>', rows()],
    ['/ "!STAGE=blocked" <enter>', rows("base", "release")],
    ['/ "-f cpns" <enter>', (screen) => expect(rowsOf(screen)).toContain("coupons")],
    ['/ "((" <enter>', "Nothing matches /(("],
    ["<esc>", "Units(all)[4]", "TASK↑"],
    ["<esc>", lacks("↑"), (screen) => expect(rowsOf(screen).slice(2)).toEqual(["release", "base"])],
    [`${go("andon")} ${go("tree")} -`, "Andon("],
    ["[", "Tree("],
    ["[ ]", "Tree("],
    ["<esc>", "Units("],
    ["<ctrl-a>", "Views(", /:checkpoints +c/],
    ["j <enter>", "Andon("],
    ["?", "Help(", "Actions, each after y/N", "Filter and sort"],
    ["? <esc> <ctrl-e>", lacks("Factory:"), "<units>"],
    ["<ctrl-e> <ctrl-g>", "Factory:", lacks("<units>")],
    ["<ctrl-g> f", lacks("Factory:"), lacks("<units>")],
    ["f <ctrl-w>", "WORKER"],
    ["<ctrl-r>", "Reloaded"],
  ]);

async function narrow(factory) {
  const whole = (screen) => expect.soft(screen.split("\n├")[1].replace(/[│\s]/g, "")).toContain(`${WIDE}?`);
  await walk(
    factory,
    [
      ['/ "TASK=tax" <enter>', /<m> +answer/, /<\?> +help/, whole],
      ["<esc> <ctrl-w>", /coupons +blocked/, /release +planned .* waiting/],
      [`${go("inbox")} / "tax" <enter>`, /<m> +answer/, whole],
    ],
    { env: { COLUMNS: "80", LINES: "24" } },
  );
  await walk(factory, [[go("tax"), /<m> +answer/, /<\?> +help/]], { env: { COLUMNS: "50", LINES: "20" } });
}

async function metrics(factory) {
  const { evidence } = JSON.parse((await factory.flywheel("stats", "--metrics", "--window", "24h", "--json")).stdout);
  const ids = Object.keys(evidence);
  const behind = (id) => [
    `${go("metrics")} ${"j ".repeat(ids.indexOf(id))} <enter> u`,
    `Metric(${id}, 24h)[${evidence[id].length}]`,
    ...(evidence[id].length > 0
      ? [rows(...evidence[id].map(({ task }) => task || "(factory)"))]
      : ["No unit is behind it"]),
  ];
  await walk(factory, [
    [go("pulse"), "Pulse(24h)", /▸ Throughput.*Cycle time.*In progress/, /First-pass yield.*Incidents.*Spend/, "█"],
    ["2", "Pulse(7d)"],
    ["3 <down>", "Pulse(30d)", "▸ First-pass yield"],
    ["1 <enter>", "Metric(quality.first_pass_yield, 24h)", "100%┤"],
    ["u <enter>", "Unit(base)"],
    ["<esc> M", /small +1 +100%/],
    ["<enter>", rows("base")],
    ["<esc> W", /default +1 +100%/],
    ["h", "[h chart]"],
    [go("m"), `Metrics(24h)[${ids.length}]`, /Throughput +1 +0 +↑ better/],
    ["G", /Idle +100% +100% +→/],
    [`${go("m")} / "Spend" <enter> <enter> u`, /base +worker +unknown/],
    ...ids.map(behind),
  ]);
}

const EVERYWHERE = [
  ..."units andon inbox queue workers events lines tree health learnings checkpoints pulse metrics ctx help".split(" "),
  ...["s 日本", "tax"],
]
  .map(go)
  .concat(..."dylDFVce");

async function looks(factory) {
  for (const [width, height] of [
    [80, 24],
    [200, 60],
    [21, 5],
  ]) {
    const env = { COLUMNS: String(width), LINES: String(height), ...COLOUR };
    for (const screen of await screensOf(factory, EVERYWHERE, { env })) {
      const lines = screen.split("\n");
      expect(lines).toHaveLength(height);
      expect(Math.max(...lines.map((line) => stringWidth(line))), screen).toBe(width);
      const boxed = lines.map(stripVTControlCharacters).filter((line) => /^[╭│├╰]/.test(line));
      expect(boxed.filter((line) => stringWidth(line) !== width || !/[╮│┤╯]$/.test(line))).toEqual([]);
      expect(screen.replace(new RegExp(`${ESC}\\[[\\d;]*m`, "g"), "")).not.toMatch(/[^\P{Cc}\n]/u);
    }
  }

  const diff = [`${go("coupons")} D`];
  const [dark] = await screensOf(factory, diff, { env: COLOUR });
  expect(dark).toContain(`${ESC}[32m+r1`);
  const [bare] = await screensOf(factory, diff);
  expect(bare).not.toContain(ESC);
  expect(bare.split("\n").slice(5)).toEqual(
    stripVTControlCharacters(dark)
      .split("\n")
      .slice(5)
      .map((line) => line.trimEnd()),
  );
  for (const env of [{ COLORFGBG: "0;15" }, {}]) {
    if (!env.COLORFGBG) await factory.flywheel("config", "set", "factory.skin", "light");
    const [light] = await screensOf(factory, diff, { env: { ...COLOUR, ...env, FORCE_COLOR: "2" } });
    expect(light).toContain(`${ESC}[38;5;22m+r1`);
  }
  await factory.flywheel("config", "set", "factory.skin", "none");
  expect((await screensOf(factory, diff, { env: COLOUR }))[0]).not.toContain(ESC);
}

async function printed(factory) {
  const { stdout } = await factory.flywheel("factory", "--once");
  expect(stdout).toMatch(/TASK .* STATE +TREE +WHY/);
  expect(/coupons +blocked .* (\S+) +2 of 2/.exec(stdout)?.[1]).toContain(`${factory.cellOf("coupons")}@`);
  expect(stdout).toMatch(/^andon \(3\)$/m);
  expect(stdout).not.toContain("…");
  const withoutAges = (text) => text.replace(/ +(<1m|\d+m)/g, "");
  for (const args of [["factory", "--plain"], ["factory"], []])
    expect(withoutAges((await factory.flywheel(...args)).stdout)).toBe(withoutAges(stdout));

  const later = new Date(Date.now() + 49 * 3_600_000).toISOString();
  const small = (await factory.flywheel("factory", "--width", "70", "--height", "24", "--now", later)).stdout;
  expect(small).toContain('next: flywheel answer tax "YOUR ANSWER"');
  expect(small).not.toContain("TREE");
  expect(small).toMatch(/24h: +0 landed[\s\S]* 2d /);
  expect(Math.max(...small.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(70);

  const { units, andon, frozen } = JSON.parse((await factory.flywheel("factory", "--json")).stdout);
  expect(units.find(({ id }) => id === "tax")).toMatchObject({
    state: "asks",
    why: `it asks: ${WIDE}?`,
    fix: 'flywheel answer tax "YOUR ANSWER"',
  });
  expect(andon).toMatchObject([{ severity: "high" }, { severity: "high" }, { signal: "review-open (1)" }]);
  expect(JSON.stringify(andon)).not.toContain("\\u001b");
  expect(frozen).toBeNull();
}

test("a driven factory shows in every view, under every key, at any size", async () => {
  const factory = await shop();
  await views(factory);
  for (const part of [unitPage, keys, narrow, metrics, printed, looks]) await part(factory);
}, 400_000);

test("an empty factory says what to do, and outside one flywheel alone prints the help", async () => {
  const factory = await createFactory();
  const frames = JSON.parse(
    (await factory.flywheel("factory", "--keys", 'j <enter> : "andon" <enter>', "--frames")).stdout,
  );
  expect(frames.map(({ key }) => key)).toEqual(["", "j", "<enter>", ":", '"andon"', "<enter>"]);
  expect(frames[0].frame).toMatch(/No units yet[\s\S]*flywheel drive[\s\S]*flywheel demo/);
  expect(frames[0].frame.split("\n")).toHaveLength(30);
  expect(frames.at(-1).frame).toContain("No trouble");
  expect(await screensOf(factory, EVERYWHERE.slice(0, 15))).toHaveLength(15);
  expect((await factory.flywheel()).stdout).toContain("No units yet");
  expect((await cliIn(createRepo()).flywheel()).stdout).toContain("USAGE");
  expect(await factory.flywheel("factory", "--keys", "andon")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--keys has no key andon"),
  });

  const long = "after-a-very-long-unit-name-that-goes-on";
  for (const id of ["a", long]) factory.addBrief(id);
  await walk(factory, [["", `2 briefs (a, ${long}) not planned yet: flywheel drive`, lacks("Write a brief")]]);
  await factory.flywheel("log", "--task", long, "--kind", "planned");
  const { stdout } = await factory.flywheel("factory", "--once");
  expect(stdout).toContain("1 brief (a) not planned yet");
  expect(stdout).toContain(`${long}  planned`);
});

test("hotkeys open views, and a file that cannot be right is refused", async () => {
  const factory = await createFactory();
  const save = (hotkeys) => factory.write({ ".flywheel/hotkeys.json": `\ufeff${JSON.stringify({ hotkeys })}\r\n` });
  save({ 0: ":andon", "Ctrl-N": ":inbox", l: ":lines" });
  await walk(factory, [
    ["0", "Andon("],
    ["<ctrl-n>", "Inbox("],
    ["l", "Lines("],
    ["? G", /0 +:andon/],
  ]);
  save({ j: ":andon" });
  expect((await factory.flywheel("factory")).stderr).toMatch(
    /j is one of the view's own keys\n +fix: choose another key/,
  );
  save({ 0: ":nowhere" });
  expect((await factory.flywheel("factory")).stderr).toContain('":nowhere" opens no view');
});

test(":ctx and --ctx go to another factory of the fleet, and a missing one says so", async () => {
  const [here, there, gone] = await Promise.all(["here", "there", "gone"].map((name) => createFactory({ name })));
  for (const { dir } of [here, there, gone]) await here.flywheel("fleet", "add", dir);
  rmSync(gone.dir, { recursive: true });
  await walk(here, [
    [go("ctx"), /here \(here\) +idle/, /gone +missing/],
    ["G <enter>", "flywheel fleet remove gone"],
    ["<esc> k <enter>", "Factory: there", "Units(all)"],
    ["Z y", "FROZEN"],
  ]);
  expect([here.events("suspended").length, there.events("suspended").length]).toEqual([0, 1]);
  expect((await here.flywheel("factory", "--ctx", "there")).stdout).toContain("Factory: there");
  expect((await here.flywheel("factory", "--ctx", "gone")).stderr).toContain("fix: flywheel fleet remove gone");
  expect((await here.flywheel("factory", "--ctx", "where")).stderr).toContain("it has here, there, gone");
});

test("a long history is read as far as the keys reach", async () => {
  const factory = await createFactory();
  const ids = Array.from({ length: 400 }, (_, n) => `u${String(n).padStart(3, "0")}`);
  for (const id of ids) factory.addBrief(id);
  const events = ids.flatMap((task) => [
    { task, kind: "planned", brief: `.flywheel/briefs/${task}.txt` },
    { task, kind: "withdrawn", note: "Not wanted" },
    ...Array(8).fill({ task, kind: "note", note: "Noted" }),
  ]);
  const input = events.map((event) => JSON.stringify(event)).join("\n");
  expect((await factory.start(["log", "--json", "-"], { input })).stderr).toBe("");
  await walk(factory, [
    ["", "Units(all)[400]", "of 400"],
    ["<pgdn> ".repeat(6), "82-97 of 400"],
    ["G", "-400 of 400"],
  ]);
  await walk(factory, [
    ['/ "u00" <enter>', "Units(all)[10]"],
    [go("events"), `Events(all)[${factory.events().length}]`],
  ]);
  expect(JSON.parse((await factory.flywheel("factory", "--json")).stdout).units).toHaveLength(400);
});

test("Ink is in a file of its own, which a command that draws no view never opens", async () => {
  const dist = join(CLI, "..", "..", "dist");
  const hasInk = (name) => /ink-box|react\.transitional\.element/.test(readFileSync(join(dist, name), "utf8"));
  expect(["flywheel.cjs", "mcp.cjs", "terminal.mjs"].map(hasInk)).toEqual([false, false, true]);

  const factory = await createFactory({ script: WRITE });
  factory.addBrief("a");
  const coverage = join(factory.outside, "coverage");
  for (const args of [["drive"], ["status"], ["--help"], ["factory", "--once"]])
    expect((await factory.start(args, { env: { NODE_V8_COVERAGE: coverage } })).exitCode).toBe(0);
  const loaded = readdirSync(coverage).flatMap((name) =>
    JSON.parse(readFileSync(join(coverage, name), "utf8")).result.map(({ url }) => url),
  );
  expect(loaded.filter((url) => url.endsWith("flywheel.cjs")).length).toBeGreaterThanOrEqual(4);
  expect(loaded.filter((url) => /terminal\.mjs|\/(ink|react)\//.test(url))).toEqual([]);
});
