import { existsSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ECOSYSTEMS, MANIFESTS, type Project, type Stack } from "@flywheel-factory/ecosystems/internal";
import { type Repository, resolveCommit } from "@flywheel-factory/workcell";
import { listFiles, readObject } from "@flywheel-factory/workcell/internal";
import which from "which";
import type { Environment } from "../context.js";
import { troubleOf } from "../error.js";
import type { Warning } from "../warning.js";

const AGAIN = "then run flywheel init --force";

/** Reads how HEAD is installed, built and tested. It runs nothing of the project's. */
export async function survey(repo: Repository, env: Environment): Promise<{ stacks: Stack[]; warnings: Warning[] }> {
  const head = await resolveCommit(repo, "HEAD");
  const files = head ? await listFiles(repo, head) : [];
  const committed = new Set(files);
  const warnings: Warning[] = [];
  const project: Project = {
    files,
    has: (path) => committed.has(path),
    async read(path) {
      const object =
        committed.has(path) && !path.includes("\n") ? await readObject(repo, `${head}:${path}`) : undefined;
      return object?.content ? legacyHookDecode(object.content, "utf-8") : "";
    },
    async parse(path, parser) {
      try {
        return committed.has(path) ? parser(await project.read(path)) : undefined;
      } catch (error) {
        const [cause] = troubleOf(error).message.split("\n");
        warnings.push({ problem: `${path} cannot be read (${cause})`, fix: `correct and commit it, ${AGAIN}` });
        return undefined;
      }
    },
    isOnPath: (program) => which.sync(program, { path: env.PATH ?? "", nothrow: true }) !== null,
  };

  const stacks = (await Promise.all(ECOSYSTEMS.map(({ detect }) => detect(project)))).flatMap((stack) => stack ?? []);
  for (const path of MANIFESTS.filter((path) => !committed.has(path) && existsSync(join(repo.root, path)))) {
    warnings.push({ problem: `${path} is not committed, so no unit would see it`, fix: `commit it, ${AGAIN}` });
  }
  for (const { language, program } of stacks.filter(({ program }) => !project.isOnPath(program))) {
    warnings.push({ problem: `${program} is not on PATH, and the ${language} commands need it`, fix: "install it" });
  }
  if (!stacks.some(({ test }) => test)) {
    const fix = 'name one that every landing must pass: flywheel config set integration.gates "COMMAND"';
    warnings.push({ problem: "no test command was found", fix });
  }
  return { stacks, warnings };
}
