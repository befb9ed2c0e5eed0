import { posix } from "node:path";
import type { Role } from "@flywheel-factory/adapters";
import { LOCKFILES } from "@flywheel-factory/ecosystems";
import type { Context } from "../context.js";
import { diffOf } from "../diff.js";
import { NOTICE } from "../unsaved/build-output.js";

/** A shorter change costs little to show, whoever wrote it. */
const SHORT = 1500;

/** Git quotes an odd name, and such a file is shown whole. */
const pathOf = (patch: string) => /^(?:\+\+\+ b|--- a)\/(.+?)\t?$(?!\n\+\+\+ b)/m.exec(patch)?.[1];

async function madeBy({ repo }: Context, role: Role, commit: string, path: string): Promise<string | undefined> {
  if (LOCKFILES.some(({ name }) => name === posix.basename(path))) return "a lockfile";
  // A worker can make any file look generated, so a role that passes work is shown those too.
  if (role !== "director") return undefined;
  if (/\.(?:min\.(?:js|css)|map)$/.test(path)) return "generated";
  const { stdout } = await repo.tryGit(["cat-file", "blob", `${commit}:${path}`]);
  return NOTICE.test(stdout.slice(0, 1024)) ? "generated" : undefined;
}

/** The change between two commits, with one line in place of each long change to a file that a tool wrote. */
export async function diffForRole(context: Context, role: Role, from: string, to: string, paths?: readonly string[]) {
  let shown = "";
  for (const patch of (await diffOf(context, from, to, paths)).split(/^(?=diff --git )/m)) {
    const path = patch.length > SHORT ? pathOf(patch) : undefined;
    const what = path && (await madeBy(context, role, to, path));
    const count = (sign: string) => patch.split(`\n${sign}`).length - 2;
    const heading = patch.slice(0, patch.indexOf("\n"));
    shown += what ? `${heading}\nNot shown: ${path} (${what}): +${count("+")} -${count("-")} lines\n` : patch;
  }
  return shown;
}
