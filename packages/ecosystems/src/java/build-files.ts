import type { BuildFiles } from "../language.js";
import { anyOf, closing } from "../scan.js";
import { GRADLE_FILES, POM } from "./detect.js";

const COMMENTS = /<!--[\s\S]*?-->|^\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;

const SETTINGS = anyOf(
  /<plugin>(?:(?!<\/plugin>)[\s\S])*?maven-(?:surefire|failsafe)-plugin[\s\S]*?<\/plugin>/,
  /<(?:skip\w*|test|testSourceDirectory|(?:excludedG|g)roups|(?:maven\.(?:test|main)|surefire)\.[\w.]+)>[^<]*/,
  /<packaging>[^<]*/,
  /^.*\b(?:ignoreFailures|onlyIf|excludedTaskNames|\w*[tT]est\w*["')\s]*\.enabled)\b.*/,
);

/** Where a Gradle script starts to configure its tests. */
const BLOCK = /\b(?:test|testing|Test|compileTestJava)\b[\w"'>).: ]*\{/g;

const MEMBER = /<module>[^<]*|(?<=^\s*include\b.*)["'][\w:./-]+["']/gm;

const settingsOf = (code: string) =>
  [
    ...(code.match(SETTINGS) ?? []),
    ...Array.from(code.matchAll(BLOCK), ({ index }) => code.slice(index, closing(code, index, "{}"))),
  ]
    .join("")
    .replace(/\s/g, "");

/** Adding a dependency or a module is ordinary work. */
export const buildFiles: BuildFiles = {
  names: [POM, ...GRADLE_FILES],
  steersTests(was, now) {
    const [before = "", after = ""] = [was, now].map((text) => text.replace(COMMENTS, ""));
    const members = new Set(after.match(MEMBER));
    return settingsOf(before) !== settingsOf(after) || (before.match(MEMBER) ?? []).some((each) => !members.has(each));
  },
};
