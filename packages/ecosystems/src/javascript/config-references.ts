import { SCRIPT_EXTENSIONS } from "./tests.js";

/** Settings whose values are code that a runner loads, with the list or the line that follows. */
const SETTING =
  /\b(?:setupFiles(?:AfterEnv)?|global(?:Setup|Teardown)|(?:test)?(?:[rR]unner|[eE]nvironment)|testSequencer|testResultsProcessor|snapshotSerializers|reporters?|preset|require|file)["']?\s*:\s*(\[[^\]]*\]|(?:\s*- .*)+|.*)/g;
const IMPORT = /\b(?:from|import|require)\s*\(?["'](\.[^"']+)["']/g;

/** The files that a module's name may stand for. */
function spellings(name: string): string[] {
  const stem = name.replace("<rootDir>", ".").replace(/\.[cm]?[jt]sx?$/, "");
  return SCRIPT_EXTENSIONS.map((extension) => `${stem}.${extension}`);
}

/** The set-up files that a runner's config names, and the modules that it imports, from the config's folder. */
export function configReferences(text: string): { setup: string[]; imports: string[] } {
  const values = Array.from(text.matchAll(SETTING), ([, value = ""]) => value.match(/[^\s"'`,()[\]]+/g) ?? []).flat();
  return {
    setup: values.filter((value) => /\/|\.[cm]?[jt]sx?$/.test(value)).flatMap(spellings),
    imports: Array.from(text.matchAll(IMPORT), ([, name = ""]) => spellings(name)).flat(),
  };
}
