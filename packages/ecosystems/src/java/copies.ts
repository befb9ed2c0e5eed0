import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { Copy, Surroundings } from "../ecosystem.js";
import { artifactsOf } from "./artifacts.js";
import { GRADLE_FILES } from "./detect.js";
import { gradleHome, mavenRepository } from "./homes.js";

/** Where `mvn install` and `publishToMavenLocal` put the project's own jars, and where Gradle lists its daemons. */
export async function copies({ project, env }: Surroundings): Promise<Copy[]> {
  const home = env.HOME || homedir();
  const installed = (await artifactsOf(project)).map(({ group, name, isDependency }): Copy => {
    const path = join(mavenRepository(env, home), ...group.split("."), name);
    if (!isDependency || !existsSync(join(path, "maven-metadata-local.xml"))) return { path };
    const problem = `an install has left a build of ${group}:${name} in ${path}`;
    return { path, harm: { problem, fix: "delete that folder, or use the sandbox on Linux" } };
  });
  const usesGradle = project.files.some((path) => GRADLE_FILES.includes(basename(path)));
  // A daemon of the owner's runs outside the sandbox, where a gate's paths lead to the main checkout.
  return [...installed, ...(usesGradle ? [{ path: join(gradleHome(env, home), "daemon") }] : [])];
}
