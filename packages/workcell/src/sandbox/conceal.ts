import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { withoutSecrets } from "./redact.js";
import { type Grant, isWithin, type Sandbox, type StandIn } from "./sandbox.js";

/** A real path that a command may not read and, for a settings file, the text that it may. */
export interface Concealed {
  readonly path: string;
  readonly isFolder: boolean;
  readonly text?: string;
}

function look(path: string, read: boolean) {
  try {
    const real = realpathSync.native(path);
    return { path: real, isFolder: statSync(real).isDirectory(), text: read ? readFileSync(real, "latin1") : "" };
  } catch {
    // What we cannot reach, the command cannot either.
    return [];
  }
}

/** What there is to conceal on this machine. */
export function concealed({ hidden = [], redacted = [] }: Sandbox, grants: readonly Grant[]): Concealed[] {
  const found = (paths: readonly string[], read: boolean) =>
    paths.filter(existsSync).flatMap((path) => look(path, read));
  const all = [
    ...found(hidden, false).map(({ path, isFolder }) => ({ path, isFolder })),
    ...found(redacted, true).flatMap((file) => {
      const text = withoutSecrets(file.text);
      return text === file.text ? [] : { ...file, text };
    }),
  ].filter(({ path }) => !grants.some((grant) => grant.path === path));
  return all.filter(({ path }, index) => all.findIndex((other) => isWithin(path, other.path)) === index);
}

/** What covers each of those, at every path where the other stand-ins leave it in sight. `folder` takes the copies. */
export function coversOf(all: readonly Concealed[], standIns: readonly StandIn[], folder: () => string): StandIn[] {
  const placesOf = (path: string) => [
    ...(standIns.some(({ at }) => isWithin(path, at)) ? [] : [path]),
    ...standIns.flatMap((each) =>
      each.kind === "mount" && isWithin(path, each.from) ? join(each.at, relative(each.from, path)) : [],
    ),
  ];
  return all.flatMap(({ path, isFolder, text }, index) => {
    const from = text === undefined ? "/dev/null" : join(folder(), String(index));
    if (text !== undefined) writeFileSync(from, text, { encoding: "latin1", mode: 0o600 });
    return placesOf(path).map(
      (at): StandIn => (isFolder ? { kind: "empty", at } : { kind: "mount", at, from, writable: false }),
    );
  });
}
