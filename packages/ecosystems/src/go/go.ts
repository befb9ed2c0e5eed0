import { delimiter, join } from "node:path";
import type { Ecosystem } from "../ecosystem.js";
import { detect } from "./detect.js";
import { tests } from "./tests.js";

export const go: Ecosystem = {
  manifests: ["go.mod"],
  detect,
  lockfiles: [{ name: "go.sum", program: "go", relock: "go mod tidy" }],
  leaves: ["*.test", "/bin/"],
  caches: (env, home) => ({
    go: [env.GOCACHE, env.GOMODCACHE, join(env.GOPATH?.split(delimiter)[0] || join(home, "go"), "pkg")],
  }),
  tests,
};
