import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareEnvironment, brief, createRepo } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { initFactory } from "../../index.js";
import { openContext } from "../../run/open-context.js";
import { admit } from "../plan/admit.js";
import { openIntake } from "../plan/intake.js";
import { regenerateLockfiles } from "./lockfiles.js";

test("a binary lockfile starts again from the tip's own bytes", async () => {
  const repo = createRepo({ "README.md": "# Test\n" });
  const bin = join(repo.dir, "bin");
  mkdirSync(bin);
  writeFileSync(join(bin, "bun"), "#!/bin/sh\n", { mode: 0o755 });
  writeFileSync(join(repo.dir, "bun.lockb"), Buffer.from([0x62, 0x00, 0xff, 0xc3, 0x28]));
  repo.git("add", "bin", "bun.lockb");
  repo.git("commit", "-m", "Use bun");
  const tip = repo.git("rev-parse", "HEAD");

  const env = bareEnvironment(repo.outside);
  const options = { dir: repo.dir, env: { ...env, PATH: `${bin}:${env.PATH}` } };
  await initFactory({ ...options, adapter: "sim" });
  repo.write({ ".flywheel/briefs/a.txt": brief("a", { owns: "a.txt (new)", gate: "test -f a.txt" }) });
  const context = await openContext(options);
  await admit(context, await openIntake(context).look(tip), { branch: "main", tip, exists: true });

  const tree = await regenerateLockfiles(context, "a", { commit: tip, paths: ["bun.lockb"], tip });
  expect(tree).toBe(repo.git("rev-parse", `${tip}^{tree}`));
});
