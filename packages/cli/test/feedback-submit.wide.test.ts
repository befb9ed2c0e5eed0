import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openFactory } from "@flywheel-factory/controller";
import { createFactory } from "@flywheel-factory/testing";
import { startGitHub } from "@flywheel-factory/testing/forges";
import { expect, test } from "vitest";
import { learning } from "./feedback-kit.js";

test("submit sends the flywheel learnings once, as they were shown, and only when told to", async () => {
  const github = await startGitHub("acme/tool");
  const factory = await createFactory({ name: "my shop", env: { ...github.env, GH_HOST: "http://github.test" } });
  const { flywheel, dir, env } = factory;
  const { feedback } = await openFactory({ dir, env });
  const observed = `In ${dir}/src/a.ts, "/srv/big client/x" and C:\\work\\x; password=hunter2 at https://corp.example/x for me@corp.example`;
  await feedback.add(learning("Slow start", { scope: "flywheel", observed, ask: "Tell @everyone\n```\n# Hi" }));
  await feedback.add(learning("Private", { paths: ["src/"] }));
  await feedback.add(learning("Mistaken", { scope: "flywheel" }));
  await feedback.dismiss("L-03", { reason: "It was" });
  const fails = async (run, exitCode, words) => {
    expect(await run).toMatchObject({ exitCode, stderr: expect.stringContaining(words) });
    expect(github.issues).toEqual([]);
  };
  const submit = (variables) => factory.start(["feedback", "submit", "--yes"], { env: variables });

  await flywheel("feedback", "export", "--out", "../report.md");
  const report = factory.read("../report.md");
  expect(report).toBe(
    [
      ...["# Feedback on flywheel", "", "## L-01 (P1)", "", "````", "title: Slow start"],
      "observed: In [path], [path] and [path]; password=[masked] at [url] for [address]",
      ...["evidence: gate 1", "ask: Tell @everyone", "  ```", "  # Hi", "````", ""],
    ].join("\n"),
  );

  await fails(submit(), 1, "there is no default");
  await flywheel("config", "set", "feedback.upstream", "http://github.test/acme/tool");
  await fails(submit({ GH_ENTERPRISE_TOKEN: "" }), 1, "gh auth login");
  await fails(submit({ GH_HOST: "" }), 1, "GH_HOST=github.test");
  expect(github.requests).toEqual([]);
  const shown = flywheel("feedback", "submit");
  await fails(shown, 6, "--yes");
  expect((await shown).stdout).toBe(
    `to: http://github.test/acme/tool\ntitle: Feedback on flywheel: 1 learning\n\n${report}`,
  );
  await fails(submit({ GH_ENTERPRISE_TOKEN: "expired" }), 1, "Bad credentials");
  const outbox = () => readdirSync(join(dir, ".flywheel/feedback/outbox"));
  expect(outbox().map((name) => factory.read(`.flywheel/feedback/outbox/${name}`))).toEqual([report]);

  expect((await submit()).stdout).toContain(`${report}\nsent L-01 as http://github.test/acme/tool/issues/101`);
  expect((await submit()).stdout).toContain("nothing to send");
  expect(JSON.parse((await flywheel("feedback", "submit", "--json")).stdout)).toMatchObject({ ids: [], left: [] });
  expect(outbox()).toEqual([]);
  await feedback.add(learning("Another", { scope: "flywheel" }));
  await flywheel("config", "set", "feedback.submit", "never");
  expect((await submit()).exitCode).toBe(6);
  expect(github.issues).toMatchObject([{ title: "Feedback on flywheel: 1 learning", body: report }]);
});
