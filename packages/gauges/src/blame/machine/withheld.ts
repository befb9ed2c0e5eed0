import { existsSync } from "node:fs";
import { isWithin } from "@flywheel-factory/workcell/internal";
import type { Obstacle, Recognise } from "./obstacle.js";
import { wordsOf } from "./printed.js";

const IN_CONFIG = "in .flywheel/config.json";

export const withheldVariable: Recognise = (line, { withheld }) => {
  const name = line.match(/\w+/g)?.find((word) => withheld.includes(word));
  if (!name) return undefined;
  const fix = `put "needs-env: ${name}" in the brief, or add ${name} to sandbox.allow ${IN_CONFIG}`;
  return { note: `it needs ${name}, which looks secret and is kept from gates`, fix, isWithheld: true };
};

/** How tools say that they miss a store, without naming its path. */
const COMPLAINTS = [
  [/docker daemon|docker\.sock|container runtime|valid Docker environment/i, "/docker.sock"],
  [/permission denied \(publickey|host key verification failed/i, "/.ssh"],
  [/unable to locate credentials|could not load credentials from any providers/i, "/.aws"],
  [/gpg failed to sign|no secret key/i, "/.gnupg"],
  [/gh auth login/, "/gh"],
] as const;

export const hiddenStore: Recognise = (line, { sandbox }) => {
  const endings = COMPLAINTS.flatMap(([pattern, ending]) => (pattern.test(line) ? ending : []));
  const words = sandbox?.hidden && line.includes("/") ? wordsOf(line) : [];
  const isMeant = (store: string) =>
    endings.some((ending) => store.endsWith(ending)) ||
    words.some((word) => isWithin(word, store) || store.endsWith(/^(?:~|\$HOME)(\/[^/]+)/.exec(word)?.[1] ?? "\0"));
  const path = sandbox?.hidden?.find((store) => isMeant(store) && existsSync(store));
  if (!path) return undefined;
  return {
    note: `it needs ${path}, which the sandbox hides`,
    fix: `add ${path} to sandbox.allow ${IN_CONFIG}`,
    isWithheld: true,
  };
};

export const refusals = (hosts: readonly string[] = []): Obstacle[] =>
  hosts.map((host) => ({
    note: `the sandbox refused it a connection to ${host}`,
    fix: `add ${host} to sandbox.network ${IN_CONFIG}`,
    isWithheld: true,
  }));
