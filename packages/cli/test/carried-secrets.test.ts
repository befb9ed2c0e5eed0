import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

const SECRETS = /dummy-(env|json|yaml|bare)/;
const SHOW = "cat .env; cat config/local.json config/db.yml token | tr -d '\\0'";

test("the secrets of carried files are masked wherever output is shown, and their other values are not", async () => {
  const { addBrief, flywheel, write, ledger, outside, read } = await createFactory({
    files: { ".gitignore": ".env\nconfig/\ntoken\n" },
    script: `echo done > "$FLYWHEEL_TASK.txt"; ${SHOW} 2>/dev/null; echo Finished.`,
    config: { worktree: { carry: [".env", "config/"] }, limits: { max_attempts: 1 }, gates: { reruns: 0 } },
  });
  write({
    ".env": "\uFEFFDB_PASSWORD='dummy-env-98765'\r\nNODE_ENV=development\r\nAPI=http://localhost:3000/api\r\n",
    "config/local.json": Buffer.from('\uFEFF{ "mail": { "apiKey": "dummy-json-98765" } }\n', "utf16le"),
    "config/db.yml": "production:\n  password: dummy-yaml-98765\n",
    token: "dummy-bare-98765\n",
  });
  addBrief("red", { "needs-state": "token", gate: `${SHOW}; exit 1` });
  addBrief("green", { "needs-state": "token", gate: `${SHOW}; echo development http://localhost:3000/api` });
  const shown = async (...args) => (await flywheel(...args)).all;

  expect(await shown("drive")).not.toMatch(SECRETS);
  expect(await shown("inbox")).not.toMatch(SECRETS);
  await flywheel("withdraw", "red");
  await flywheel("log", "--kind", "note", "--note", "it printed dummy-bare-98765");
  await flywheel("report", "--html", join(outside, "report.html"));
  const views = {
    ledger: readFileSync(ledger, "utf8"),
    page: read("../report.html"),
    markdown: await shown("report", "--markdown"),
    explain: await shown("explain", "red"),
    agent: await shown("logs", "green"),
    gate: await shown("logs", "green", "--gate", "1"),
  };
  for (const [name, text] of Object.entries(views)) expect(text, name).not.toMatch(SECRETS);
  expect(views.gate.match(/\[masked]/g)).toHaveLength(4);
  expect(views.gate).toMatch(/NODE_ENV=development\s+API=http:\/\/localhost:3000\/api/);

  for (const raw of ["runs", "evidence"]) expect(statSync(join(ledger, "..", raw)).mode & 0o777, raw).toBe(0o700);

  const receipt = await flywheel("receipt", "green");
  expect([receipt.exitCode, receipt.stderr.includes("secret")]).toEqual([0, false]);
});
