// What flywheel adds to an agent: the same worker does the same tasks in a plain loop and under `drive`, and hidden tests judge both.
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { javascript } from "./night/javascript.js";
import { judge } from "./night/judge.js";
import { LINES } from "./night/lines.js";
import { createProject } from "./night/project.js";
import { python } from "./night/python.js";

const USAGE = "pnpm bench night CONFIG [--keep DIR]";
const KITS = [javascript, python];

/** Of a project's config, what says who works and what that may cost or reach. The rest stays as `init` writes it. */
const TAKEN = ["workers", "staffing", "flywheel", "prices", "limits", "sandbox"];

function figuresOf(verdicts, bills) {
  const right = verdicts.filter(({ fault }) => !fault).length;
  const forEachRight = (amountOf, digits) => {
    const amounts = bills.map(amountOf).filter(Number.isFinite);
    if (right === 0 || amounts.length === 0) return "unknown";
    return Number((amounts.reduce((sum, each) => sum + each) / right).toFixed(digits));
  };
  const tokensOf = ({ tokens }) => tokens && Object.values(tokens).reduce((sum, each) => sum + each, 0);
  return {
    "landed right": right,
    "landed wrong": verdicts.length - right,
    "did not land": KITS.flatMap(({ tasks }) => tasks).length - verdicts.length,
    "runs for each right one": forEachRight(({ runs }) => runs, 1),
    tokens: forEachRight(tokensOf, 0),
    "cost in $": forEachRight(({ cost }) => cost, 4),
  };
}

export default async function night(scratch, args) {
  const { values, positionals } = parseArgs({ args, options: { keep: { type: "string" } }, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(`usage: ${USAGE}`);
  // pnpm runs a script in its package's folder.
  const asTyped = (path) => resolve(process.env.INIT_CWD ?? ".", path);
  const config = JSON.parse(readFileSync(asTyped(positionals[0]), "utf8"));
  const settings = Object.fromEntries(Object.entries(config).filter(([key]) => TAKEN.includes(key)));
  const dir = values.keep ? asTyped(values.keep) : join(scratch, "night");
  mkdirSync(dir);
  const env = { ...process.env, XDG_STATE_HOME: join(dir, "state") };

  const table = {};
  for (const [name, line] of Object.entries(LINES)) {
    const [verdicts, bills] = [[], []];
    for (const kit of KITS) {
      const project = await createProject(kit, join(dir, `${name}-${kit.name}`), settings, env);
      const result = await line(project);
      verdicts.push(...(await judge(project, result.landed)));
      bills.push(...result.bills);
    }
    for (const { task, commit, fault } of verdicts) {
      if (fault) console.log(`${name}: ${task} (${commit.slice(0, 7)}) ${fault}`);
    }
    table[name] = figuresOf(verdicts, bills);
  }
  console.table(table);
  return Object.entries(table).map(([name, row]) => ({ what: `landed wrong: ${name}`, measured: row["landed wrong"] }));
}
