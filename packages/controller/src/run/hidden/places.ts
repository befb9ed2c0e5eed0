import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readBrief } from "@flywheel-factory/brief";
import { orNothing } from "@flywheel-factory/text";
import type { Layout } from "../../basics/layout.js";

/** The home of the cells in which hidden gates run, and nothing else does. */
export const hiddenHome = (cellsHome: string): string => join(cellsHome, "hidden");

/** When each factory's briefs were last found to have no hidden gate, and their folder's time then. */
const searched = new WeakMap<Layout, { readonly at: number; readonly stamp: number }>();

/** An edit in place leaves the folder's time alone, so the files' own are looked at this often. */
const FRESH_MS = 1000;

/** A brief holds its secret before it is planned, too. */
function hasHiddenGates(layout: Layout): boolean {
  if (existsSync(layout.hidden) || existsSync(layout.sealed)) return true;
  const stamp = statSync(layout.briefs, { throwIfNoEntry: false })?.mtimeMs;
  if (stamp === undefined) return false;
  const [at, last] = [Date.now(), searched.get(layout)];
  const since = last?.stamp === stamp ? last.at : 0;
  if (Math.abs(at - since) < FRESH_MS) return false;
  const hasOne = (path: string) => statSync(path).ctimeMs > since - FRESH_MS && readBrief(path).hidden;
  const found = readdirSync(layout.briefs).some((name) => orNothing(() => hasOne(join(layout.briefs, name))));
  if (!found) searched.set(layout, { at, stamp });
  return found;
}

/**
 * The folders that no sandbox may show, in a factory that uses hidden gates. Whole folders are covered, and made
 * first, since the cover of one file falls off when an editor replaces it, and one that comes later has none.
 */
export function hiddenPlaces({ layout, cellsHome }: { layout: Layout; cellsHome: string }): string[] {
  if (!hasHiddenGates(layout)) return [];
  const places = [layout.briefs, layout.hidden, layout.sealed, hiddenHome(cellsHome)];
  // From inside a sandbox they cannot be made, and are covered already.
  for (const place of places) orNothing(() => mkdirSync(place, { recursive: true, mode: 0o700 }));
  return places;
}
