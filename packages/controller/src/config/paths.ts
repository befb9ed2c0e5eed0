import { LOCKFILES } from "@flywheel-factory/ecosystems";

const LOCKFILE_PATHS = LOCKFILES.map(({ name }) => `**/${name}`);

/** Files that any unit may change, without owning them or waiting for another that does. */
export const SHARED = [
  ...[".changeset/*.md", "**/{CHANGELOG,CHANGES,HISTORY,NEWS}.{md,rst,txt,adoc}", "README.{md,rst,adoc}"],
  ...LOCKFILE_PATHS,
];

/** The shared paths, for a model. The lockfiles of every ecosystem would drown the few that matter. */
export function describeShared(shared: readonly string[]): string {
  if (!LOCKFILE_PATHS.every((pattern) => shared.includes(pattern))) return shared.join(", ");
  const others = shared.filter((path) => !LOCKFILE_PATHS.includes(path));
  return [...others, "lockfiles (with their package manager)"].join(", ");
}

/** Files that steer CI or the next agent, so that a change to one always needs a person. */
export const SENSITIVE = [
  ...[".github/workflows/", ".github/actions/", ".gitlab-ci.yml", ".circleci/", ".buildkite/", "Jenkinsfile"],
  ...[".gitea/workflows/", ".forgejo/workflows/"],
  ...["azure-pipelines.yml", "**/AGENTS.md", "**/CLAUDE.md", "**/GEMINI.md", ".github/copilot-instructions.md"],
  ...[".agents/", ".claude/", ".codex/", ".cursor/", ".cursorrules", ".gemini/", ".opencode/", ".pi/"],
  ...[".mcp.json", "opencode.json"],
];
