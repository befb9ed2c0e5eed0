import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInForges, chooseForge, locate } from "@flywheel-factory/forge";
import { tempDir } from "@flywheel-factory/testing";
import { forgeTool, giteaScene, startGitea, startGitHub, startGitLab } from "@flywheel-factory/testing/forges";
import { findProgram } from "@flywheel-factory/testing/programs";
import { afterAll, expect, test } from "vitest";
import { contract, opener } from "./contract.js";

let server: ReturnType<typeof startGitea> | undefined;
function gitea(context) {
  server ??= startGitea(forgeTool(context, "gitea"));
  return server;
}
afterAll(async () => (await server)?.stop());

contract("gitea", async (context) => giteaScene(await gitea(context)));

test("gitea: a reply is posted though its line is gone", async (context) => {
  const scene = await giteaScene(await gitea(context));
  const { pulls } = await opener("gitea", scene)("bot");
  await scene.commit("fw/a", "a.txt", "one\n");
  await pulls.create({ source: "fw/a", branch: "main" }, { title: "Add", body: "" }, false);
  await pulls.reply(1, { thread: "9 gone.txt", path: "gone.txt", line: 9 }, "Deleted");
  expect(await pulls.remarks(1)).toMatchObject([{ author: "bot", body: "Deleted" }]);
});

test("gitea: a member of a team that only reads is never taken for a writer", async (context) => {
  const { ask, origin, tokens } = await gitea(context);
  await ask("acme", "POST", "orgs", { username: "guild" });
  await ask("acme", "POST", "orgs/guild/repos", { name: "shop" });
  async function addTeam(permission, login) {
    const units_map = { "repo.code": permission, "repo.issues": permission, "repo.pulls": permission };
    const team = { name: permission, permission, units_map, includes_all_repositories: true };
    await ask("acme", "PUT", `teams/${(await ask("acme", "POST", "orgs/guild/teams", team)).id}/members/${login}`);
  }
  const open = opener("gitea", {
    remote: `${origin}/guild/shop`,
    envOf: (login) => ({ GITEA_TOKEN: tokens.get(login) }),
  });
  await addTeam("write", "bot");
  const told = [];
  const bot = await open("bot", { onWait: (why) => told.push(why) });
  expect([await bot.canWrite("acme"), await bot.canWrite("dev")]).toEqual([true, false]);
  await addTeam("read", "dev");
  expect([await bot.canWrite("bot"), await bot.canWrite("stranger"), told]).toEqual([true, false, []]);
  expect([await bot.canWrite("dev"), told]).toEqual([false, [expect.stringContaining("that dev may write")]]);
  const owner = await open("acme");
  expect([await owner.canWrite("dev"), await owner.canWrite("bot")]).toEqual([false, true]);
});

test.for([
  ["gh", startGitHub, "gh/hosts.yml", (host) => `${host}:\n  oauth_token: dummy-token-dev\n`],
  ["glab", startGitLab, "glab-cli/config.yml", (host) => `hosts:\n  ${host}:\n    token: dummy-token-dev\n`],
])("a person who is signed in to the real %s needs no more", async ([program, start, file, textFor], context) => {
  const [mock, home] = [await start(), tempDir()];
  symlinkSync(program === "gh" ? findProgram(context, program) : forgeTool(context, program), join(home, program));
  mkdirSync(join(home, ".config", file, ".."), { recursive: true });
  writeFileSync(join(home, ".config", file), textFor("code.test"), { mode: 0o600 });
  const { HTTP_PROXY, HTTPS_PROXY } = mock.env;
  // Neither variable is for this host, so neither may make it seem to be signed in to, nor be sent there.
  const env = { PATH: home, HOME: home, HTTP_PROXY, HTTPS_PROXY, GH_TOKEN: "other", GLAB_SEND_TELEMETRY: "false" };
  const place = locate("http://code.test/acme/shop");
  const forge = await chooseForge(builtInForges, place, { env });
  expect(await (await forge.open(place, { env })).me()).toBe("dev");
  const elsewhere = chooseForge(builtInForges, locate("http://other.test/acme/shop"), {
    env: { ...env, GITLAB_TOKEN: "other" },
  });
  await expect(elsewhere).rejects.toThrow("not clear what kind of server");
});
