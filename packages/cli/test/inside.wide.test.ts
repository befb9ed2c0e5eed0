import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, requireSandbox } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";

const WRITES = [
  "log --kind note --note hello",
  "inspect b --verdict scrap --session me",
  "run b",
  "drive",
  "goal add Win",
  "config set sandbox.mode off",
  "init --force",
  "ledger restore",
  "ledger pull",
  "ledger push",
  "ledger import",
];
const READS = ["status", "state", "handoff", "explain a", "verify", "next", "config show", "drive --dry-run", "doctor"];

/** Shell that notes each command's exit code under `name`. */
const attempt = (name, commands) =>
  `for each in ${commands.map((command) => `'${command}'`).join(" ")}; do flywheel $each >> "$NOTES/log" 2>&1; echo "$each: $?"; done > "$NOTES/${name}"`;

const OWN_FACTORY = `cd "$(mktemp -d "$NOTES/XXXXXX")" && git init -q && flywheel init && flywheel log --kind note --note mine`;

test.for(["off", "required"])(
  "with the sandbox %s, workers and gates read their factory, and write only to others",
  async (mode, context) => {
    if (mode === "required") requireSandbox(context);
    const factory = await plannedFactory(["b"], {
      script: `${WRITE}; ${attempt("worker", [...WRITES, ...READS])}; ${OWN_FACTORY}`,
      config: { sandbox: { mode } },
    });
    const { ok, plan, env, notes, dir, events } = factory;
    writeFileSync(join(env.PATH, "flywheel"), `#!/bin/sh\nexec node '${CLI}' "$@"\n`, { mode: 0o755 });
    await plan("a", { gate: attempt("gate", [WRITES[0], READS[0]]) });
    await ok("run", "a", "--worktree");
    await ok("validate", "a");

    const noted = (name) => readFileSync(join(notes, name), "utf8");
    const codes = (writes, reads) =>
      [...writes.map((each) => `${each}: 6\n`), ...reads.map((each) => `${each}: 0\n`)].join("");
    expect(noted("worker"), noted("log")).toBe(codes(WRITES, READS));
    expect(noted("gate")).toBe(codes([WRITES[0]], [READS[0]]));
    expect(noted("log").match(/: inside: /g)).toHaveLength(WRITES.length + 1);
    expect(events("note")).toEqual([]);
    expect(readFileSync(join(dir, "flywheel.md"), "utf8")).not.toContain("Factory status");
  },
);
