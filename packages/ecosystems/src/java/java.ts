import { join } from "node:path";
import type { Ecosystem } from "../ecosystem.js";
import { detect } from "./detect.js";
import { tests } from "./tests.js";

export const java: Ecosystem = {
  manifests: ["pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
  detect,
  lockfiles: [],
  leaves: ["/target/", "/build/", "/.gradle/"],
  caches: (env, home) => ({
    mvn: [join(home, ".m2/repository")],
    java: [env.GRADLE_USER_HOME || join(home, ".gradle")],
  }),
  tests,
};
