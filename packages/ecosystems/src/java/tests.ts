import type { Language } from "../language.js";

export const tests: Language = {
  sources: ["**/*.{java,kt}"],
  tests: ["**/src/test/**/*.{java,kt}"],
  tools: [{ kind: "runner", commands: ["mvn", "mvnw"], configs: [".mvn/"] }],
};
