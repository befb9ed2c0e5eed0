import { join } from "node:path";
import type { Registry } from "../ecosystem.js";
import { gradleHome, userHome } from "./homes.js";

export const registry: Registry = {
  hosts: ["repo.maven.apache.org", "repo1.maven.org", "*.gradle.org"],
  variables: /^(MVNW_|ORG_GRADLE_PROJECT_(?!sign))/,
  files: (env, home) => [
    ...["settings.xml", "settings-security.xml"].map((name) => join(userHome(env, home, env.MAVEN_OPTS), ".m2", name)),
    ...["gradle.properties", "init.gradle"].map((name) => join(gradleHome(env, home), name)),
  ],
  proxyVariables: (port, { JAVA_TOOL_OPTIONS = "" }) => ({
    JAVA_TOOL_OPTIONS: [
      JAVA_TOOL_OPTIONS,
      ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`),
      "-Daether.connector.http.useSystemProperties=true",
    ].join(" "),
  }),
};
