import type { FindStack } from "../project.js";

export const detect: FindStack = async ({ has }) => {
  if (!has("go.mod")) return undefined;
  // Left alone, a module with one main package gets its program written into the tree.
  const build = "go build -o /dev/null ./...";
  return { language: "Go", packageManager: "go", program: "go", build, test: "go test ./...", leaves: [] };
};
