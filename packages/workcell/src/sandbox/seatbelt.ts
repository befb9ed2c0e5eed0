import { wrapCommandWithSandboxMacOS } from "@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js";
import { parse } from "shell-quote";
import { byDepth, type Grant, isWithin, waysToReadOnly } from "./sandbox.js";

/**
 * macOS cannot give a process a /tmp of its own, and too many tools write there by name for it to be closed. Apple's own,
 * such as mktemp, xcrun and the Keychain's, use the account's temporary and cache folders whatever TMPDIR says.
 */
const SHARED = '(subpath "/dev") (subpath "/private/tmp") (regex #"^/private/var/folders/[^/]+/[^/]+/[TC]/")';

/** It is setuid, and no such program may start inside. Test runners use it to find their children. */
const PS = '(allow process-exec (with no-sandbox) (literal "/bin/ps"))';

/** What a process may ask of macOS, apart from files. It denies by default, so nothing can have launchd run a command outside. */
function baseProfile(isOffline: boolean): string {
  const line = wrapCommandWithSandboxMacOS({
    command: "flywheel",
    binShell: "/bin/sh",
    needsNetworkRestriction: isOffline,
    // Any one restriction makes it write a profile.
    readConfig: undefined,
    writeConfig: undefined,
    unsetEnvVars: ["FLYWHEEL_SESSION"],
    ...{ allowLocalBinding: true, allowAllUnixSockets: true, allowPty: true },
    // Go's programs check certificates through this service, and watchers of files need the next.
    enableWeakerNetworkIsolation: true,
    allowMachLookup: ["com.apple.FSEvents", "com.apple.SystemConfiguration.*"],
  });
  const words = parse(line);
  return String(words[words.indexOf("/usr/bin/sandbox-exec") + 2]);
}

/**
 * The words that put a command under Seatbelt, where the last rule that matches decides. The rules for paths are our
 * own, and the paths go in as parameters, so that none is read as a pattern.
 */
export function seatbelt(grants: readonly Grant[], hidden: readonly string[] = [], isOffline = false): string[] {
  const paths: string[] = [];
  const parameter = (path: string) => `(param "P${paths.push(path) - 1}")`;
  const all = [...grants, ...hidden.map((path) => ({ path, writable: false }))].sort(byDepth);
  const rules = all.flatMap(({ path, writable }) => {
    const filter = `(subpath ${parameter(path)})`;
    const write = `(${writable ? "allow" : "deny"} file-write* ${filter})`;
    if (hidden.includes(path))
      return [write, `(deny file-read-data ${filter})`, `(deny network-outbound (remote unix-socket ${filter}))`];
    return hidden.some((folder) => isWithin(path, folder)) ? [write, `(allow file-read-data ${filter})`] : write;
  });
  const profile = [
    baseProfile(isOffline),
    PS,
    `(deny file-write*) (allow file-write* ${SHARED})`,
    ...rules,
    ...waysToReadOnly(all).map((path) => `(deny file-write-unlink (literal ${parameter(path)}))`),
  ];
  const parameters = paths.flatMap((path, index) => ["-D", `P${index}=${path}`]);
  return ["/usr/bin/sandbox-exec", "-p", profile.join("\n"), ...parameters, "/bin/sh", "-c", 'exec "$@"', "sh"];
}
