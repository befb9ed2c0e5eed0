import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const INSTALLERS = {
  "apt-get": "apt-get install",
  dnf: "dnf install",
  pacman: "pacman -S",
  zypper: "zypper install",
  apk: "apk add",
};

const APPARMOR =
  "printf 'abi <abi/4.0>,\\nprofile bwrap /usr/bin/bwrap flags=(unconfined) {\\n  userns,\\n}\\n' | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap";

/** How to get bubblewrap on the machine whose files lie under `root`. */
export function installAdvice(root = "/"): string {
  const has = (program: string) => ["usr/bin", "sbin"].some((folder) => existsSync(join(root, folder, program)));
  const [, command] = Object.entries(INSTALLERS).find(([program]) => has(program)) ?? [];
  return command ? `install bubblewrap: sudo ${command} bubblewrap` : "install bubblewrap with your package manager";
}

/** What keeps bubblewrap from making namespaces on that machine, and how to lift it. */
export function namespaceAdvice(root = "/"): string {
  const setting = (name: string) => {
    const path = join(root, "proc/sys", name);
    return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
  };
  if ([".dockerenv", "run/.containerenv"].some((path) => existsSync(join(root, path))))
    return "this container forbids user namespaces; if it holds none of your keys, it is sandbox enough";
  if (setting("kernel/apparmor_restrict_unprivileged_userns") === "1")
    return `AppArmor forbids user namespaces, so give bwrap a profile: ${APPARMOR}`;
  if (setting("kernel/unprivileged_userns_clone") === "0")
    return "allow user namespaces: sudo sysctl kernel.unprivileged_userns_clone=1";
  return "allow user namespaces: sudo sysctl user.max_user_namespaces=15000";
}
