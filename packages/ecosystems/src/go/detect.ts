import { type FindStack, ownFiles } from "../project.js";
import { lintersOf } from "./linters.js";

export const detect: FindStack = async (project) => {
  const { has, read } = project;
  if (!has("go.mod")) return undefined;
  const hasCode = ownFiles(project).some((path) => path.endsWith(".go") && path !== "tools.go");
  // `go test` fails on a module that only pins tools. One that is merely new will have code soon.
  if (!hasCode && (has("tools.go") || /^tool\b/m.test(await read("go.mod")))) return undefined;
  // Left alone, a module with one main package gets its program written into the tree.
  const build = "go build -o /dev/null ./...";
  const lint = await lintersOf(project);
  return { language: "Go", packageManager: "go", program: "go", build, test: "go test ./...", lint, leaves: [] };
};
