import { delimiter, join } from "node:path";
import { cliIn, createRepo } from "@flywheel-factory/testing";
import { AGENT_CLIS, pinnedAgent, requirePinned, startModelServer } from "@flywheel-factory/testing/agents";
import { execa } from "execa";
import { describe, expect, test } from "vitest";

/** How a person would put one question to each, in a repository that they trust. */
const ASK = {
  claude: "-p",
  codex: "exec -m gpt-5.5 -c features.plugins=false -c features.apps=false -",
  opencode: "run -m scripted/m --title test",
  pi: "--print --approve --model scripted/m",
  gemini: "-m gemini-2.5-pro",
};

describe.for([[], ["--global"]])("after skills install %s", (flags) => {
  test.for(AGENT_CLIS)("%s offers the skills to its model", async (name, context) => {
    requirePinned(name, context);
    const { flywheel, dir, env } = cliIn(createRepo({ "README.md": "" }));
    const server = await startModelServer(() => ({ text: "Hello." }));
    const agent = pinnedAgent(name, server, env.HOME);
    const { skills } = JSON.parse((await flywheel("skills", "install", "--json", ...flags)).stdout);

    await execa(join(agent.bin, name), ASK[name].split(" "), {
      cwd: dir,
      env: { ...env, ...agent.env, PATH: [agent.bin, env.PATH].join(delimiter), GEMINI_CLI_TRUST_WORKSPACE: "true" },
      extendEnv: false,
      input: "Hello?",
      timeout: 120_000,
    });
    for (const skill of skills) expect(server.requests[0].body.includes(skill.name), skill.name).toBe(true);
    // Codex lists each skill's file, and no description, for its own skills too.
    expect(server.requests[0].body).toContain(name === "codex" ? "/flywheel/SKILL.md" : "Leads a flywheel factory");
  });
});
