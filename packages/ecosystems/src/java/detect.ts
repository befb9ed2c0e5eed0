import { basename, dirname, join } from "node:path/posix";
import { type FindStack, type Project, readAll } from "../project.js";
import { GRADLE_PLUGINS, MAVEN_PLUGINS, pluginsIn } from "./style-plugins.js";

export const POM = "pom.xml";
export const GRADLE_FILES = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

/** A folder of that name beside each of these files. Anywhere else it may be a package of the source. */
const beside = ({ files }: Project, names: readonly string[], folder: string) => [
  ...new Set(files.filter((path) => names.includes(basename(path))).map((path) => join("/", dirname(path), folder))),
];

/** A wrapper pins the tool's version. It runs through bash, since one that was committed on Windows is not executable. */
function launcher({ has }: Project, program: string, wrapper: string, needs: string) {
  return has(wrapper) && has(needs) ? { program: "java", command: `bash ${wrapper}` } : { program, command: program };
}

export const detect: FindStack = async (project) => {
  const java = { language: "Java", isWorkspace: true };
  if (project.has(POM)) {
    const { program, command } = launcher(project, "mvn", "mvnw", ".mvn/wrapper/maven-wrapper.properties");
    const test = `${command} -B -ntp test`;
    const lint = pluginsIn(await project.read(POM), MAVEN_PLUGINS).map(({ check }) => `${command} -B -ntp ${check}`);
    return { ...java, packageManager: "Maven", program, test, lint, leaves: beside(project, [POM], "target/") };
  }
  if (!GRADLE_FILES.some(project.has)) return undefined;
  const { program, command } = launcher(project, "gradle", "gradlew", "gradle/wrapper/gradle-wrapper.jar");
  const leaves = [".gradle/", ".kotlin/", ...beside(project, GRADLE_FILES, "build/")];
  const build = await readAll(project, GRADLE_FILES);
  const lint = pluginsIn(build, GRADLE_PLUGINS).map(({ check }) => `${command} ${check}`);
  return { ...java, packageManager: "Gradle", program, test: `${command} test`, lint, leaves };
};
