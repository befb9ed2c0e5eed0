import { userInfo } from "node:os";
import { isAbsolute, join } from "node:path";
import { orNothing } from "@flywheel-factory/text";
import type { Variables } from "../ecosystem.js";
import { ownersFile } from "../owners-file.js";

/** The value that the last `-DNAME=` among these options gives. */
function property(name: string, options: readonly (string | undefined)[]): string | undefined {
  const given = new RegExp(`(["']?)-D${name.replaceAll(".", "\\.")}=(?:"([^"]*)"|(.*?)\\1(?=\\s|$))`, "g");
  const [, , quoted, plain] = [...options.join(" ").matchAll(given)].at(-1) ?? [];
  return quoted ?? plain;
}

let accountsHome: string | undefined;

/** Java takes the home folder from the user's account, and not from `HOME`. */
export function userHome(env: Variables, home: string, options: string | undefined): string {
  // A container may run under a number that has no account.
  accountsHome ??= orNothing(() => userInfo().homedir);
  return property("user.home", [env.JAVA_TOOL_OPTIONS, options, env._JAVA_OPTIONS]) ?? accountsHome ?? home;
}

/** Where Maven keeps what it has downloaded, and what `mvn install` has built. */
export function mavenRepository(env: Variables, home: string): string {
  const user = userHome(env, home, env.MAVEN_OPTS);
  const settings = ownersFile(join(user, ".m2/settings.xml")).replace(/<!--[\s\S]*?-->/g, "");
  const chosen =
    property("maven.repo.local", [env.JAVA_TOOL_OPTIONS, env.MAVEN_OPTS, env.MAVEN_ARGS]) ??
    /<localRepository>\s*(.*?)\s*</.exec(settings)?.[1];
  const path = chosen?.replace(/\$\{(?:user\.home|env\.(\w+))\}/g, (_, name) => (name ? (env[name] ?? "") : user));
  return path && isAbsolute(path) ? path : join(user, ".m2/repository");
}

/** Where `mvnw` keeps Maven. Its versions differ on which home they mean. */
export const mavenWrappers = (env: Variables, home: string): string[] =>
  [env.MAVEN_USER_HOME || join(home, ".m2"), join(userHome(env, home, env.MAVEN_OPTS), ".m2")].map((folder) =>
    join(folder, "wrapper"),
  );

export function gradleHome(env: Variables, home: string): string {
  const options = `${env.JAVA_OPTS ?? ""} ${env.GRADLE_OPTS ?? ""}`;
  const chosen = property("gradle.user.home", [options]) ?? env.GRADLE_USER_HOME;
  return chosen || join(userHome(env, home, options), ".gradle");
}
