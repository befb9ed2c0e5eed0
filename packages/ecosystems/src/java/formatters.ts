import type { Formatter } from "../formatter.js";
import { readAll } from "../project.js";
import { GRADLE_FILES, POM } from "./detect.js";
import { GRADLE_PLUGINS, MAVEN_PLUGINS, pluginsIn } from "./style-plugins.js";

const BUILDS = [
  { manifests: [POM], plugins: MAVEN_PLUGINS, program: "mvn", wrapper: "mvnw", flags: "-B -ntp -q" },
  { manifests: GRADLE_FILES, plugins: GRADLE_PLUGINS, program: "gradle", wrapper: "gradlew", flags: "-q" },
];

export const formatters: readonly Formatter[] = BUILDS.map(({ manifests, plugins, program, wrapper, flags }) => ({
  files: /\.(java|kt)$/,
  async scriptIn(folder) {
    const goal = pluginsIn(await readAll(folder, manifests), plugins).find(({ apply }) => apply)?.apply;
    return goal && `${(await folder.has(wrapper)) ? `bash ${wrapper}` : program} ${flags} ${goal}`;
  },
}));
