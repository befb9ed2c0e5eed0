import { type Caller, chooseForge, locate, type Place, type Project } from "@flywheel-factory/forge";
import { locateTyped } from "@flywheel-factory/forge/internal";
import { FactoryError } from "../../basics/error.js";
import type { Context } from "../context.js";

/** Which repository is meant. The config's `ship` has the defaults. */
export interface Whereabouts extends Pick<Caller, "signal" | "onWait"> {
  readonly remote?: string;
  /** `OWNER/NAME`, `HOST/OWNER/NAME` or a URL, where the remote's URL does not say. */
  readonly repo?: string;
  /** The git remote of the fork that branches are pushed to. */
  readonly fork?: string;
}

const NAME_IT = "name it with --repo OWNER/NAME, or in ship.repo";

/** The repository behind a git remote, if there is such a remote and its URL names one. */
async function placeOfRemote({ repo }: Context, remote: string): Promise<Place | undefined> {
  // `insteadOf` may have turned a short name into the URL, or the URL into a mirror's.
  const used = await repo.tryGit(["remote", "get-url", "--", remote]);
  const written = await repo.tryGit(["config", "--get", `remote.${remote}.url`]);
  return locate(used.stdout.trim()) ?? locate(written.stdout.trim());
}

export function requirePlace(text: string, fix = NAME_IT): Place {
  const place = locateTyped(text);
  if (place) return place;
  throw new FactoryError("environment", `"${text}" names no repository on a forge`, fix);
}

function refuseRemote(remote: string): never {
  throw new FactoryError("environment", `the remote ${remote} names no repository on a forge`, NAME_IT);
}

/** Opens a repository on the forge that its host, or else `name`, says. The token stays in this process. */
export async function openAt({ forges, env }: Context, place: Place, told: Whereabouts, name?: string) {
  const caller = { env, signal: told.signal, onWait: told.onWait };
  return (await chooseForge(forges, place, caller, name)).open(place, caller);
}

/** Opens the factory's own repository, or the one that is named. */
export async function openProject(context: Context, where: Whereabouts): Promise<Project> {
  const { ship } = context.config;
  const { remote = ship.remote, repo = ship.repo, fork = ship.fork } = where;
  const [found, configured] = [await placeOfRemote(context, remote), locateTyped(ship.repo ?? "")];
  const home = configured?.origin ?? found?.origin;
  const { path, origin = home } = repo === undefined ? (found ?? refuseRemote(remote)) : requirePlace(repo);
  const forkPath = fork === undefined ? undefined : ((await placeOfRemote(context, fork)) ?? refuseRemote(fork)).path;
  // `ship.forge` speaks of the factory's own server. Another must not be sent that one's token.
  return openAt(context, { origin, path, fork: forkPath }, where, !home || origin === home ? ship.forge : undefined);
}
