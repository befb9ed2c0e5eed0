import { LOCKFILES } from "@flywheel-factory/ecosystems";

/** Files that any unit may change, without owning them or waiting for another that does. */
export const SHARED = [".changeset/*.md", "**/CHANGELOG.md", "README.md", ...LOCKFILES.map(({ name }) => `**/${name}`)];

/** Files that steer CI or the next agent, so that a change to one always needs a person. */
export const SENSITIVE = [
  ...[".github/workflows/", ".github/actions/", ".gitlab-ci.yml", ".circleci/", ".buildkite/", "Jenkinsfile"],
  ...["azure-pipelines.yml", "**/AGENTS.md", "**/CLAUDE.md", "**/GEMINI.md", ".github/copilot-instructions.md"],
  ...[
    ".agents/",
    ".claude/",
    ".codex/",
    ".cursor/",
    ".cursorrules",
    ".gemini/",
    ".opencode/",
    ".pi/",
    ".mcp.json",
    "opencode.json",
  ],
];
