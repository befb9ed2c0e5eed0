import { ownership } from "@flywheel-factory/brief";
import { changedPaths, type Repository } from "@flywheel-factory/workcell";
import { conflictMarkers } from "@flywheel-factory/workcell/internal";

/** A change, and who may make it. */
export interface OwnsQuestion {
  /** Undefined stands for the empty tree. */
  readonly base: string | undefined;
  readonly commit: string;
  readonly owns: readonly string[];
  /** The owns of other units that worked in the same checkout, by unit. */
  readonly others?: ReadonlyMap<string, readonly string[]>;
}

/** What a change touched. */
export interface OwnsReading {
  /** The paths that this unit changed, owned or not. */
  readonly changed: readonly string[];
  readonly outside: readonly string[];
  /** Paths that gained conflict markers. */
  readonly markers: readonly string[];
  /** Changed paths that are another unit's, with that unit. */
  readonly attributed: Readonly<Record<string, string>>;
}

/** Compares two trees, so a stray edit shows whether or not it was committed, and so do both sides of a rename. */
export async function checkOwns(repo: Repository, { base, commit, owns, others }: OwnsQuestion): Promise<OwnsReading> {
  const [paths, markers] = await Promise.all([changedPaths(repo, base, commit), conflictMarkers(repo, base, commit)]);
  const owned = ownership(owns);
  const owners = [...(others ?? [])].map(([id, entries]) => ({ id, owns: ownership(entries) }));
  const attributed = new Map<string, string>();
  for (const path of paths) {
    const owner = owned(path) ? undefined : owners.find(({ owns }) => owns(path));
    if (owner) attributed.set(path, owner.id);
  }
  const changed = paths.filter((path) => !attributed.has(path));
  return {
    changed,
    outside: changed.filter((path) => !owned(path)),
    markers: markers.filter((path) => !attributed.has(path)),
    attributed: Object.fromEntries(attributed),
  };
}
