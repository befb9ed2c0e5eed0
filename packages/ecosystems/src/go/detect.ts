import type { FindStack } from "../project.js";

export const detect: FindStack = async ({ has, read, files, inner }) => {
  if (!has("go.mod")) return undefined;
  const isOwn = (path: string) => !inner.some((folder) => path.startsWith(`${folder}/`));
  const hasCode = files.some((path) => path.endsWith(".go") && path !== "tools.go" && isOwn(path));
  // `go test` fails on a module that only pins tools. One that is merely new will have code soon.
  if (!hasCode && (has("tools.go") || /^tool\b/m.test(await read("go.mod")))) return undefined;
  // Left alone, a module with one main package gets its program written into the tree.
  const build = "go build -o /dev/null ./...";
  return { language: "Go", packageManager: "go", program: "go", build, test: "go test ./...", leaves: [] };
};
