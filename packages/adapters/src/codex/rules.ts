import { readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { pathsIn } from "../access/state-folder.js";
import type { Request } from "../contract/adapter.js";
import { codexHome } from "./provider.js";

/** Rules are Starlark. One that allows a command would run it outside Codex's sandbox, and nobody is there for one that asks. */
const ONLY_FORBIDDING = `def forbidding_rule(**rule):
    if rule.get("decision") == "forbidden":
        prefix_rule(**rule)
`;

/** The text of each of the owner's files of rules, the project's too, with only the rules that forbid a command in force. */
export function ownersRules({ env, root }: Request): string[] {
  return [join(codexHome(env), "rules"), join(root, ".codex/rules")]
    .flatMap(pathsIn)
    .filter((path) => path.endsWith(".rules"))
    .map((path) => legacyHookDecode(readFileSync(path)))
    .map((text) => ONLY_FORBIDDING + text.replace(/\bprefix_rule\b/g, "forbidding_rule"));
}
