import { once } from "node:events";
import { existsSync, readlinkSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { landedTasks, WRITE } from "./drive-kit.js";

beforeEach(requireSandbox);

const STORES = [".aws/credentials", ".ssh/id_ed25519", ".config/gh/hosts.yml", ".kube/config", ".codex/auth.json"];
const NPMRC = "registry=https://mirror.example/\n//mirror.example/:_authToken=dummy:npmrc\n";
const VARIABLES = {
  DEPLOY_TOKEN: "dummy:deploy",
  DATABASE_URL: "postgres://me:dummy:database@localhost/app",
  NPM_TOKEN: "dummy:registry",
  OPENAI_API_KEY: "dummy:provider",
};

/** A factory whose worker, set-up and gate each note all the dummy secrets that they can find. */
async function withSecrets(config = {}, header = {}) {
  const look = (who) =>
    `{ cd; cat ${STORES.join(" ")} .npmrc; cd -; env; git config -l; cat "$(git rev-parse --git-common-dir)/config"; } > "$NOTES/${who}" 2>/dev/null; true`;
  const factory = await createFactory({
    script: `${look("worker")}; ${WRITE}`,
    config: { worktree: { setup: look("setup") }, ...config },
    env: VARIABLES,
  });
  factory.write({
    ...Object.fromEntries(STORES.map((path) => [`../home/${path}`, `dummy:${path}\n`])),
    "../home/.npmrc": NPMRC,
  });
  factory.git("remote", "add", "origin", "https://me:dummy:remote@forge.example/app");
  factory.addBrief("a", { gate: [look("gate"), "test -f a.txt"], ...header });
  const { all } = await factory.flywheel("drive");
  expect(landedTasks(factory), all).toEqual(["a"]);
  const seen = (who) => [...new Set(factory.read(`../notes/${who}`).match(/(?<=dummy:)[\w./]+/g))].sort();
  return { ...factory, seen };
}

test.runIf(process.platform === "linux")(
  "an agent keeps its provider's key, an install its registry's, and a gate none",
  async () => {
    const { seen, read } = await withSecrets();
    expect([seen("worker"), seen("setup"), seen("gate")]).toEqual([["provider"], ["npmrc", "registry"], []]);
    expect(read("../notes/gate")).toContain("registry=https://mirror.example/");
  },
);

test.runIf(process.platform === "linux")(
  "needs-env and sandbox.allow hand over what they name, and no more",
  async () => {
    const { seen } = await withSecrets(
      { sandbox: { allow: ["~/.aws", "DATABASE_*"] } },
      { "needs-env": "DEPLOY_TOKEN" },
    );
    expect(seen("gate")).toEqual([".aws/credentials", "database", "deploy"]);
    expect(seen("worker")).toEqual([".aws/credentials", "database", "deploy", "provider"]);
  },
);

test.runIf(process.platform === "linux")("Java's logins under HOME are kept back, wherever Java looks", async () => {
  const factory = await createFactory({
    script: `cat ~/.m2/settings.xml ~/.gradle/gradle.properties > "$NOTES/worker"; ${WRITE}`,
    env: { MAVEN_OPTS: "-Duser.home=/nowhere", GRADLE_USER_HOME: "/nowhere" },
  });
  factory.write({
    "../home/.m2/settings.xml": "<server><password>dummy</password></server>\n",
    "../home/.gradle/gradle.properties": "repoUser=me\nrepoPassword=dummy\n",
  });
  factory.addBrief("a");
  await factory.flywheel("drive");
  expect(factory.read("../notes/worker")).toBe("<server><password></password></server>\nrepoUser=me\n");
});

test("the sockets of Docker, the SSH agent and the session cannot be reached", async () => {
  const factory = await createFactory();
  const run = join(factory.env.HOME, "run");
  factory.write({ "../home/run/keep": "" });
  const sockets = ["docker", "agent", "bus", "mine"].map((name) => join(run, name));
  for (const path of sockets) {
    const server = createServer((client) => client.end()).listen(path);
    onTestFinished(() => server.close());
    await once(server, "listening");
  }
  Object.assign(factory.env, { DOCKER_HOST: `unix://${sockets[0]}`, SSH_AUTH_SOCK: sockets[1], XDG_RUNTIME_DIR: run });
  const connects = `node -e 'net.connect(process.argv[1], () => console.log(process.argv[1])).on("error", () => {})'`;
  factory.addBrief("a", { gate: `for each in ${sockets.join(" ")}; do ${connects} $each; done > "$NOTES/reached"` });
  await factory.flywheel("drive");
  expect(factory.read("../notes/reached")).toBe(`${sockets[3]}\n`);
});

test.for([
  ["a variable", `node -e 'if (!process.env.DEPLOY_TOKEN) throw Error("DEPLOY_TOKEN is not set")'`, "DEPLOY_TOKEN"],
  ["a variable, in silence", 'test -n "$DEPLOY_TOKEN"', "DEPLOY_TOKEN"],
  ["a store", "cat ~/.aws/credentials", "~/.aws"],
])("a gate that needs %s spends no attempt, and the key that is named lands it", async ([, gate, entry]) => {
  const factory = await createFactory({ env: VARIABLES });
  factory.write({ "../home/.aws/credentials": "dummy" });
  factory.addBrief("a", { gate: [gate, "test -f a.txt"] });
  await factory.flywheel("drive");
  expect((await factory.flywheel("inbox")).stdout).toContain(
    `${entry.replace("~", factory.env.HOME)} to sandbox.allow`,
  );
  await factory.flywheel("config", "set", "sandbox.allow", entry);
  await factory.flywheel("drive");
  expect([landedTasks(factory), factory.events("dispatched").length]).toEqual([["a"], 1]);
});

test("caches are writable, and the programs, settings and instructions beside them are not", async () => {
  const owners = [
    ".cargo/bin/cargo",
    ".cargo/config.toml",
    ".gradle/init.d/a.gradle",
    ".claude/notify.sh",
    "dotfiles/settings.json",
  ];
  const open = [".cargo/registry/index", ".gradle/caches/jar", ".claude/projects/session"];
  const factory = await createFactory({
    script: `${WRITE}; cd; for each in ${[...owners, ...open].join(" ")} .claude/CLAUDE.md; do echo worker > $each; done
      rm .claude/settings.json; echo worker > .claude/settings.json; true`,
    config: { sandbox: { writable: ["~/.claude"] } },
  });
  const config = JSON.parse(factory.read(".flywheel/config.json"));
  config.workers[0].command += " claude";
  factory.write({
    ".flywheel/config.json": JSON.stringify(config),
    ...Object.fromEntries([...owners, ...open].map((path) => [`../home/${path}`, "{}"])),
  });
  const link = join(factory.env.HOME, ".claude/settings.json");
  symlinkSync("../dotfiles/settings.json", link);
  factory.addBrief("a");
  await factory.flywheel("drive");
  const isWritten = (path) =>
    existsSync(join(factory.env.HOME, path)) && factory.read(`../home/${path}`) === "worker\n";
  expect([...owners, ...open, ".claude/CLAUDE.md"].filter(isWritten)).toEqual(open);
  expect(readlinkSync(link)).toBe("../dotfiles/settings.json");
});
