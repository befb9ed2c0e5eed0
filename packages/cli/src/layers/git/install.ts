import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { replaceFile } from "@flywheel-factory/controller";
import { launcherPiece } from "../launcher.js";
import { cannotInstall, filePiece, type Layer, type Piece } from "../layer.js";
import { HOOK_NAMES, type HookName, LAUNCHER, withHookBlock } from "./hook-block.js";

const SHEBANG = "#!/bin/sh\n";
const KEPT = "before-flywheel";

/** Git runs a text file with no `#!` through sh. */
const isShell = (script: string) => !script.includes("\0") && /^(?!#!)|^#!.*[/ ](?:ba|da|k|z)?sh\b/.test(script);

function writeProgram(path: string, script: string): void {
  replaceFile(path, script);
  chmodSync(path, 0o755);
}

/** Adds the block to the script as it is at that moment, since the other hook may be a link to the same one. */
function blockPiece(path: string, name: HookName): Piece {
  const plan = () => {
    // Latin-1 gives back every byte as it was.
    const script = existsSync(path) ? readFileSync(path, "latin1") : "";
    return filePiece(path, Buffer.from(withHookBlock(path, script, name), "latin1"));
  };
  return { ...plan(), apply: () => plan().apply() };
}

/** A program in another language moves aside. It is run through a link of its old name, which it may go by. */
function wrapperPiece(path: string, name: HookName): Piece {
  const kept = `${path}.${KEPT}`;
  const link = join(dirname(path), KEPT, name);
  if (existsSync(kept)) throw cannotInstall(`both ${path} and ${kept} are hooks of yours`, "remove the older one");
  return {
    path,
    state: "updated",
    note: { problem: `${path} was not a shell script`, fix: `it is now ${basename(kept)}, and still runs` },
    apply() {
      mkdirSync(dirname(link), { recursive: true });
      rmSync(link, { force: true });
      symlinkSync(join("..", basename(kept)), link);
      renameSync(path, kept);
      writeProgram(path, withHookBlock(path, `${SHEBANG}exec "$(dirname "$0")/${KEPT}/${name}" "$@"\n`, name));
    },
  };
}

function hookPiece(path: string, name: HookName): Piece {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) {
    if (lstatSync(path, { throwIfNoEntry: false }))
      throw cannotInstall(`${path} is a broken link`, "mend or remove it");
    return { path, state: "added", apply: () => writeProgram(path, withHookBlock(path, SHEBANG, name)) };
  }
  if (!stats.isFile() || !(stats.mode & 0o100)) {
    const fix = "make it executable if you want it to run, or else remove it";
    throw cannotInstall(`${path} is there, and git does not run it`, fix);
  }
  return isShell(readFileSync(path, "latin1")) ? blockPiece(path, name) : wrapperPiece(path, name);
}

/** husky rewrites its folder `_` at every install, and runs the files beside that folder through sh. */
function huskyPiece(path: string, name: HookName): Piece {
  if (existsSync(path) && readFileSync(path).includes(0))
    throw cannotInstall(`${path} is not UTF-8`, "save it as UTF-8");
  return blockPiece(path, name);
}

export const gitHooks: Layer = (site) => {
  const { root, commonDir, hooks } = site;
  if (statSync(hooks, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw cannotInstall(`core.hooksPath is ${hooks}, which turns hooks off`, "git config --unset core.hooksPath");
  }
  const isHusky = basename(hooks) === "_";
  if (isHusky && !existsSync(hooks)) throw cannotInstall(`husky has not made ${hooks}`, "run npx husky first");
  const pieces = HOOK_NAMES.map((name) =>
    isHusky ? huskyPiece(join(dirname(hooks), name), name) : hookPiece(join(hooks, name), name),
  );
  const isShared = ![root, commonDir].some((folder) => `${hooks}/`.startsWith(`${folder}/`));
  const note = {
    problem: `core.hooksPath is ${hooks}, outside this repository`,
    fix: "what was added there does nothing in a repository that has not had flywheel init --git-hooks",
  };
  return [...pieces, { ...launcherPiece(site, LAUNCHER), ...(isShared && { note }) }];
};
