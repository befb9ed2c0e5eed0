import { hash } from "node:crypto";
import { resolveCommit } from "../git/refs.js";
import type { Repository } from "../git/repository.js";
import type { LooseFile } from "./loose-files.js";

const MODES = { file: "100644", program: "100755", link: "120000" };

/** The names that some file system takes for `.git`, which no tree may hold. */
const REFUSED_NAME = /(?<=^|[/\\])(?=(\.git|git~1)[. ]*($|[/\\:]))/gi;

const quoted = (path: string) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/**
 * Commits these files alone, byte for byte, and returns the ref: `prefix` and a hash of them. A name that git refuses
 * gets a `_` before it. Undefined if they are all deletions.
 */
export async function keepFiles(repo: Repository, prefix: string, files: readonly LooseFile[]) {
  const entries = files.flatMap(({ path, kind, content }) => {
    if (kind === "deleted") return [];
    return [
      Buffer.from(`M ${MODES[kind]} inline ${quoted(path.replace(REFUSED_NAME, "_"))}\ndata ${content.length}\n`),
      content,
    ];
  });
  if (entries.length === 0) return undefined;
  const body = Buffer.concat(entries);
  const ref = prefix + hash("sha256", body).slice(0, 12);
  if (await resolveCommit(repo, ref)) return ref;
  const head = `commit ${ref}\ncommitter flywheel <flywheel@localhost> now\ndata <<END\nFiles that no snapshot took\nEND\n`;
  const input = Buffer.concat([Buffer.from(head), body, Buffer.from("\ndone\n")]);
  await repo.git(["fast-import", "--quiet", "--done", "--date-format=now"], { input });
  return ref;
}
