import { type Grant, waysToReadOnly } from "./sandbox.js";

/** macOS cannot give a process a /tmp of its own, and too many tools write there by name for it to be closed. */
const SHARED = '(subpath "/dev") (subpath "/private/tmp")';

/** The words that put a command under Seatbelt. Paths go in as parameters, so that none is read as a rule. */
export function seatbelt(grants: readonly Grant[]): string[] {
  const pinned = waysToReadOnly(grants);
  const profile = [
    `(version 1) (allow default) (deny file-write*) (allow file-write* ${SHARED})`,
    ...grants.map(
      ({ writable }, index) => `(${writable ? "allow" : "deny"} file-write* (subpath (param "P${index}")))`,
    ),
    ...pinned.map((_, index) => `(deny file-write-unlink (literal (param "P${grants.length + index}")))`),
  ];
  const paths = [...grants.map(({ path }) => path), ...pinned];
  const parameters = paths.flatMap((path, index) => ["-D", `P${index}=${path}`]);
  return ["/usr/bin/sandbox-exec", "-p", profile.join("\n"), ...parameters, "/bin/sh", "-c", 'exec "$@"', "sh"];
}
