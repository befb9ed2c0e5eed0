import type { FindStack } from "../project.js";

export const detect: FindStack = async ({ has }) => {
  if (!has("pom.xml")) return undefined;
  return { language: "Java", packageManager: "maven", program: "mvn", test: "mvn -B test", leaves: ["target/"] };
};
