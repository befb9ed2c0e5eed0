import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { execaSync } from "execa";
import { tempDir } from "./temp-dir.js";

export interface TestRepo {
  /** The checkout, on `main`. */
  readonly dir: string;
  /** A folder beside the checkout, for whatever must stay out of it. */
  readonly outside: string;
  git(...args: string[]): string;
  write(files: Readonly<Record<string, string | Uint8Array>>): void;
  read(path: string): string;
  /** Writes the files, commits everything and returns the commit. */
  commit(files: Readonly<Record<string, string>>, message?: string): string;
}

/** A real git repository that is removed when the running test ends. With no `files` it has no commit. */
export function createRepo(files?: Readonly<Record<string, string>>, name = "repo"): TestRepo {
  const outside = tempDir();
  const dir = join(outside, name);
  mkdirSync(dir);
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const repo: TestRepo = {
    dir,
    outside,
    git: (...args) => execaSync("git", args, { cwd: dir, env }).stdout,
    read: (path) => readFileSync(resolve(dir, path), "utf8"),
    write(contents) {
      for (const [path, content] of Object.entries(contents)) {
        mkdirSync(dirname(resolve(dir, path)), { recursive: true });
        writeFileSync(resolve(dir, path), content);
      }
    },
    commit(contents, message = "Change files") {
      repo.write(contents);
      repo.git("add", "-A");
      repo.git("commit", "--allow-empty", "-qm", message);
      return repo.git("rev-parse", "HEAD");
    },
  };
  repo.git("init", "-qb", "main");
  repo.git("config", "user.name", "Test");
  repo.git("config", "user.email", "test@example.invalid");
  if (files) repo.commit(files, "Start");
  return repo;
}
