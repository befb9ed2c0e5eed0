import { type Caller, chooseForge, locate, type Place, type Project } from "@flywheel-factory/forge";
import { locateTyped } from "@flywheel-factory/forge/internal";
import { FactoryError } from "../../basics/error.js";
import type { Context } from "../context.js";
import { withTokensFor } from "./with-tokens-for.js";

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

/** The server of the factory's own repository, given the one behind its remote. */
const homeOf = ({ config }: Context, ofRemote: Place | undefined) =>
  locateTyped(config.ship.repo ?? "")?.origin ?? ofRemote?.origin;

async function open({ forges }: Context, place: Place, caller: Caller, name?: string): Promise<Project> {
  return (await chooseForge(forges, place, caller, name)).open(place, caller);
}

/** Opens the repository that the factory ships to. The token stays in this process. */
export async function openProject(context: Context, where: Whereabouts): Promise<Project> {
  const { config, env } = context;
  const { remote = config.ship.remote, repo = config.ship.repo, fork = config.ship.fork, signal, onWait } = where;
  const found = await placeOfRemote(context, remote);
  const home = homeOf(context, found);
  const { path, origin = home } = repo === undefined ? (found ?? refuseRemote(remote)) : requirePlace(repo);
  const forkPath = fork === undefined ? undefined : ((await placeOfRemote(context, fork)) ?? refuseRemote(fork)).path;
  const place = { origin, path, fork: forkPath };
  // `ship.forge` speaks of the factory's own server.
  return open(context, place, { env, signal, onWait }, !home || origin === home ? config.ship.forge : undefined);
}

/** Opens a repository that may be a stranger's. A server other than the factory's gets only the tokens meant for it. */
export async function openAnywhere(context: Context, place: Place, signal?: AbortSignal): Promise<Project> {
  const { config, env } = context;
  if (!place.origin) return open(context, place, { env, signal });
  const home = homeOf(context, await placeOfRemote(context, config.ship.remote));
  if (place.origin === home) return open(context, place, { env, signal }, config.ship.forge);
  return open(context, place, { env: withTokensFor(place.origin, env), signal }, home ? undefined : config.ship.forge);
}
