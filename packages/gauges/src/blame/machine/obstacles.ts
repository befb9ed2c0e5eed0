import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import { ownership } from "@flywheel-factory/brief";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import type { Obstacle, Recognise, Scene } from "./obstacle.js";
import { wordsOf } from "./printed.js";
import { hiddenStore, withheldVariable } from "./withheld.js";

const closedPath: Recognise = (line, { dir, sandbox }) => {
  if (!sandbox || !/read-only file system|EROFS/i.test(line)) return undefined;
  const path = wordsOf(line).findLast(isAbsolute) ?? "";
  return {
    note: `it writes to ${path || "a path"}, which the sandbox keeps read-only`,
    fix: path.startsWith(`${dir}/`)
      ? `have it write elsewhere, or copy ${relative(dir, path)} into each cell with worktree.carry`
      : `add ${path || "the path that its output names"} to sandbox.writable in .flywheel/config.json`,
  };
};

const MISSING =
  /no such file|ENOENT|not found|not exist|missing|(can ?not|can't|could ?n.t|unable to) (find|open|load)/i;

const isBuilt = ownership(
  ECOSYSTEMS.flatMap(({ leaves }) => leaves.map((leaf) => `**/${leaf.replace(/^\/|\/$/g, "")}`)),
);

/** A path that is there for the owner and not for a cell. */
function unseen(word: string, { root, dir, isProjects }: Scene): Obstacle | undefined {
  const path = relative(dir, resolve(dir, word));
  const isOutside = path.startsWith("../");
  const owners = isOutside && isAbsolute(word) ? word : resolve(root, path);
  if (!/[./]/.test(word) || /^(\.\.?|\.git(\/.*)?|)$/.test(path) || !existsSync(owners)) return undefined;
  if (!isOutside) {
    if (isProjects(path)) return undefined;
    const needsBase = isBuilt(path);
    const fix = needsBase ? "make it with gates.prepare, or add it" : `commit ${path}, or add it`;
    const note = `it needs ${path}, which your checkout has and git does not`;
    return { note, fix: `${fix} to worktree.carry in .flywheel/config.json`, needsBase };
  }
  if (dir !== root && !isAbsolute(word) && !existsSync(resolve(dir, word))) {
    const note = `it needs ${path}, which lies beside your checkout and not beside a cell`;
    return { note, fix: `link ${owners} to ${resolve(dir, word)}` };
  }
  if (dir !== root || !owners.startsWith("/tmp/")) return undefined;
  const note = `it needs ${owners}, and the sandbox has a /tmp of its own`;
  return { note, fix: `add ${owners} to sandbox.writable in .flywheel/config.json`, needsBase: true };
}

const missingFile: Recognise = (line, scene) =>
  MISSING.test(line) ? wordsOf(line).flatMap((word) => unseen(word, scene) ?? [])[0] : undefined;

/** A refused connection says little, since the unit's own server may be what is down. A database's port says more. */
const UNREACHABLE = [
  /cannot connect to the docker daemon|could not resolve host|\bENOTFOUND\b|EAI_AGAIN|network is unreachable/i,
  /(?=.*(refused|could not connect|can't connect))(?=.*(\b(1433|3306|5432|5672|6379|9092|9200|27017)\b|postgres|mysql|redis|mongo))/i,
];

const unreachableService: Recognise = (line, { sandbox }) =>
  UNREACHABLE.some((pattern) => pattern.test(line))
    ? {
        note: `it cannot reach a service: ${line.slice(0, 200)}`,
        fix: sandbox?.network ? "add its host and port to sandbox.network" : "start the service, or mend the network",
        needsBase: true,
      }
    : undefined;

const missingTool: Recognise = (line) => {
  const [tool] = ECOSYSTEMS.flatMap((each) => each.missingTool?.exec(line)?.[1] ?? []);
  if (!tool) return undefined;
  return {
    note: `it runs ${tool}, which is not installed`,
    fix: `install ${tool}, or add it to the project's development dependencies`,
  };
};

const KINDS = [withheldVariable, hiddenStore, closedPath, missingTool, missingFile, unreachableService];

const WARNING = /\bwarn|\bskip/i;
const WRONG_RESULT =
  /(Assertion|Syntax|Reference|Name)Error|\berror(\[E| TS)\d|assertion.* failed|^E +assert\b|^expected\b|\bexpected .* (but|got)\b/i;

/** The obstacles that a gate's output shows. One that also shows a wrong result has work for the worker first. */
export function obstaclesIn(output: readonly string[], script: string, scene: Scene, known: Obstacle[]): Obstacle[] {
  if (output.some((line) => WRONG_RESULT.test(line))) return [];
  const complaints = output.filter((line) => line.length < 2000 && !WARNING.test(line));
  return [
    ...known,
    ...complaints.flatMap((line) => KINDS.flatMap((recognise) => recognise(line, scene) ?? [])),
    ...[withheldVariable(script, scene) ?? []].flat(),
    // Of a gate that fails in silence, there is only what it names to go by.
    ...(output.length > 0
      ? []
      : wordsOf(script).flatMap((word) => hiddenStore(word, scene) ?? unseen(word, scene) ?? [])),
  ];
}
