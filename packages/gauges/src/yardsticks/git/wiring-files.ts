import { changedPaths, type Repository } from "@flywheel-factory/workcell";
import { gitFailure, remembering } from "@flywheel-factory/workcell/internal";
import { MAKEFILES } from "../languages/common.js";

/** The files that say what a gate runs. */
const NAMES = ["package.json", ...MAKEFILES, "*.mk", "*.sh", "*.bash", "*.config.*", "vitest.*", ".mocharc*"];
const WIRING_NAME = new RegExp(`(^|/)(${NAMES.join("|").replaceAll(".", "\\.").replaceAll("*", "[^/]*")})$`);
const PATHSPECS = [...NAMES.map((name) => `:(glob)**/${name}`), ":(glob,exclude)**/node_modules/**"];

/** One commit's files, as far as following a gate needs them. */
export interface WiringFiles {
  /** Manifests, makefiles, shell scripts and configs, by path. */
  readonly known: ReadonlyMap<string, string>;
  /** Any file's text, at the cost of a run of git unless it is known. */
  read(path: string): Promise<string | undefined>;
}

const hasWiringName = (path: string) => WIRING_NAME.test(path);

/** Many units start from one commit, and its wiring can be megabytes. */
const remember = remembering<ReadonlyMap<string, string>>(4);

/** A search for nothing is git's one way to print files by pattern. */
async function search(repo: Repository, commit: string): Promise<ReadonlyMap<string, string>> {
  const plain = ["-z", "--text", "--no-color", "--no-line-number", "--no-column", "--full-name", "-e", ""];
  const result = await repo.tryGit(["grep", ...plain, commit, "--", ...PATHSPECS], {
    env: { GIT_LITERAL_PATHSPECS: "0" },
  });
  if (result.code > 1) throw gitFailure("grep", result);
  const texts = new Map<string, string>();
  for (const [, name = "", line = ""] of result.stdout.matchAll(/([^\0]+)\0\uFEFF?([^\n]*?)\r?\n/g)) {
    const path = name.slice(commit.length + 1);
    texts.set(path, `${texts.get(path) ?? ""}${line}\n`);
  }
  return texts;
}

/** Reads the wiring of `commit`. It is that of `base`, unless a file with such a name differs between them. */
export async function readWiring(repo: Repository, base: string, commit: string): Promise<WiringFiles> {
  const source = commit === base || (await changedPaths(repo, base, commit)).some(hasWiringName) ? commit : base;
  const known = await remember(repo, [source], () => search(repo, source));
  const fetch = async (path: string) => {
    const { code, stdout } = await repo.tryGit(["cat-file", "blob", `${commit}:${path}`]);
    return code === 0 ? stdout : undefined;
  };
  return { known, read: async (path) => known.get(path) ?? fetch(path) };
}
