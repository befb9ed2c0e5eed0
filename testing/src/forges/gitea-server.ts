import { once } from "node:events";
import { chownSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { PEOPLE } from "./state.js";

const PASSWORD = "dummy-password";
const NOBODY = 65_534;

const settings = (home: string, port: number, user: string) => `
RUN_USER = ${user}
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
LFS_START_SERVER = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1$16
[indexer]
ISSUE_INDEXER_TYPE = db
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts the real Gitea on loopback, with an account and a token for each of the `PEOPLE`. The caller must `stop` it. */
export async function startGitea(program: string) {
  const [home, port] = [mkdtempSync(join(tmpdir(), "fw-gitea-")), await freePort()];
  const origin = `http://127.0.0.1:${port}`;
  // Gitea does not run as root, so under root it is given to nobody, with a copy of the program that nobody can reach.
  const isRoot = process.getuid?.() === 0;
  const [user, gitea, ini] = [isRoot ? "nobody" : userInfo().username, join(home, "gitea"), join(home, "app.ini")];
  cpSync(program, gitea, { dereference: true });
  writeFileSync(ini, settings(home, port, user));
  if (isRoot) for (const path of [home, ini]) chownSync(path, NOBODY, NOBODY);
  const env = { PATH: "/usr/local/bin:/usr/bin:/bin", HOME: home, USER: user };
  const run = execa({ cwd: home, env, extendEnv: false, all: true, ...(isRoot && { uid: NOBODY, gid: NOBODY }) });
  const server = run({ reject: false })`${gitea} --config ${ini} web`;
  async function stop(): Promise<void> {
    server.kill("SIGKILL");
    await server;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Asks the API as one of the people, and throws if it refuses. */
  async function ask(login: string, method: string, path: string, body?: object) {
    const headers = { authorization: `Basic ${btoa(`${login}:${PASSWORD}`)}`, "content-type": "application/json" };
    const response = await fetch(`${origin}/api/v1/${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text || "{}");
  }

  const tokens = new Map<string, string>();
  try {
    while (!(await fetch(`${origin}/api/v1/version`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null) throw new Error(`Gitea did not start: ${(await server).all}`);
      await setTimeout(100);
    }
    const account = ["--username=boss", `--password=${PASSWORD}`, "--email=boss@example.invalid"];
    await run`${gitea} --config ${ini} admin user create --admin --must-change-password=false ${account}`;
    for (const username of PEOPLE) {
      const person = { username, email: `${username}@example.invalid`, password: PASSWORD };
      await ask("boss", "POST", "admin/users", { ...person, must_change_password: false });
      // These are the scopes that the manual asks for.
      const scopes = ["write:repository", "write:issue", "read:user", "read:organization"];
      tokens.set(username, (await ask(username, "POST", `users/${username}/tokens`, { name: "test", scopes })).sha1);
    }
  } catch (error) {
    await stop();
    throw error;
  }
  /** A repository's URL for git, with someone's password in it. */
  const gitUrl = (login: string, path: string) => `http://${login}:${PASSWORD}@127.0.0.1:${port}/${path}.git`;
  return { origin, tokens, ask, gitUrl, stop };
}

export type Gitea = Awaited<ReturnType<typeof startGitea>>;
