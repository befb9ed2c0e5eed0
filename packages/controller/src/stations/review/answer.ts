import type { Draft } from "@flywheel-factory/ledger";
import { listFiles } from "@flywheel-factory/workcell";
import * as z from "zod";
import type { Context } from "../../run/context.js";

const MOST_FINDINGS = 50;

/** A finding, before it has an id. */
export type Found = Draft<"group_reviewed">["unowned"][number];

/** How many lines each file of a commit has. One that is empty, binary or deleted has none. */
export async function lineCounts(
  { repo }: Context,
  commit: string,
  changed: readonly string[],
): Promise<Map<string, number>> {
  const { stdout } = await repo.tryGit(["grep", "--no-color", "-I", "-z", "-c", "-F", "-e", "", commit]);
  const counts = new Map([...changed, ...(await listFiles(repo, commit))].map((path) => [path, 0]));
  for (const [, name = "", lines] of stdout.matchAll(/([^\0]+)\0(\d+)\n?/g))
    counts.set(name.slice(commit.length + 1), Number(lines));
  return counts;
}

/** Models give a path as the diff has it, or from the top of their cell. */
function resolveFile(given: string, files: ReadonlyMap<string, number>): string | undefined {
  const forms = [given, given.replace(/^(\.|a|b)\//, ""), given.replace(/^\/.*?\/unit-\d+\//, "")];
  return forms.find((form) => files.has(form));
}

const words = (most: number) => z.string().trim().min(1).max(most);

/** What a reviewer must answer: findings at places that exist, and only `askedAbout` as resolved. */
export function answerSchema(files: ReadonlyMap<string, number>, askedAbout: readonly string[]) {
  const finding = z
    .object({
      severity: z.enum(["blocker", "major", "minor", "nit"]),
      category: words(100),
      file: words(4096),
      line: z.int().nonnegative(),
      claim: words(1000),
      scenario: words(4000),
      fix: z.string().trim().max(4000).optional(),
    })
    .transform(({ severity, category, file, line, claim, scenario, fix }, { addIssue }): Found => {
      const path = resolveFile(file, files);
      const lines = files.get(path ?? "") ?? 0;
      if (path === undefined) addIssue(`there is no file ${file}, for "${claim}"`);
      else if (line > lines) addIssue(`${path} has no line ${line}: it has ${lines}, for "${claim}"`);
      return {
        severity,
        category,
        path: path ?? file,
        line_no: line,
        title: claim,
        observed: scenario,
        ask: fix || undefined,
      };
    });
  return z.object({
    findings: z.array(finding).max(MOST_FINDINGS),
    resolved: z
      .array(z.string())
      .default([])
      .transform((ids) => ids.filter((id) => askedAbout.includes(id))),
  });
}
