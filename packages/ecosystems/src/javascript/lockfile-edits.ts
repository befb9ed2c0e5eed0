import { posix } from "node:path";
import { lockfiles } from "./lockfiles.js";

/** A file's text before and after some work. */
interface TextEdit {
  readonly path: string;
  readonly was?: string;
  readonly now?: string;
}

const SOURCE = /\b(?:file|link|portal|git[+\w]*|github):[^\s"',}]+|[^\s"']+\.(?:tgz|tar\.gz)\b|"link": *true/g;
const LOCKED_SETTINGS = /^(?:catalogs?|overrides|patchedDependencies):.*(?:\r?\n(?!\w).*)*/gm;

/** Whether a path is a JavaScript package manager's lockfile. */
export const isLockfile = (path: string): boolean => lockfiles.some(({ name }) => name === posix.basename(path));

/** The paths and tarballs in a package's entries. Every format gives an entry a line and indents the rest. */
function sourcesOf(name: string, lockfile = ""): string[] {
  const escaped = name.replace(/\W/g, "\\$&");
  const entry = String.raw`^( *)["']?(?:.*node_modules/|/)?${escaped}["'@:].*(?:\r?\n\1 .*)*`;
  return (lockfile.match(new RegExp(entry, "gm")) ?? []).flatMap((text) => text.match(SOURCE) ?? []);
}

/** Whether a lockfile now takes one of these packages from somewhere other than a registry that it used before. */
export const redirects = ({ was, now }: TextEdit, packages: readonly string[]): boolean =>
  packages.some((name) => {
    const known = sourcesOf(name, was);
    return sourcesOf(name, now).some((source) => {
      const [origin] = /^https?:\/\/[^/]+/.exec(source) ?? [];
      const isRegistry = origin && source.includes(`/${name}/-/`) && (!was?.includes("://") || was.includes(origin));
      return !isRegistry && !known.includes(source);
    });
  });

/** Whether a package manager's config changed in a way that its lockfile records. */
export function changesLockedSettings({ path, was, now }: TextEdit): boolean {
  const name = posix.basename(path);
  const [before, after] = [was, now].map((text) => text?.match(LOCKED_SETTINGS)?.join("").trim());
  return name.startsWith(".pnpmfile.") || (name === "pnpm-workspace.yaml" && before !== after);
}
