import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { type Environment, withLock } from "@flywheel-factory/workcell";
import * as z from "zod";
import { FactoryError, troubleOf } from "../../basics/error.js";
import { replaceFile } from "../../basics/replace-file.js";
import { readUserFile } from "../../basics/user-file.js";

/** A factory in the fleet: what it is called, and its main checkout. */
export interface FleetRoot {
  readonly name: string;
  readonly path: string;
}

const schema = z.looseObject({
  version: z.literal(1).default(1),
  roots: z
    .array(z.looseObject({ name: z.string().min(1), path: z.string().refine(isAbsolute, "must be an absolute path") }))
    .nullish(),
});

export function registryPath({ FLYWHEEL_FLEET, XDG_CONFIG_HOME: config = "", HOME = homedir() }: Environment): string {
  if (FLYWHEEL_FLEET) return resolve(FLYWHEEL_FLEET);
  return join(isAbsolute(config) ? config : join(HOME, ".config"), "flywheel", "fleet.json");
}

export function readRegistry(file: string): { readonly roots: readonly FleetRoot[] } {
  try {
    const { roots, ...rest } = schema.parse(JSON.parse((existsSync(file) && readUserFile(file).trim()) || "{}"));
    return { ...rest, roots: roots ?? [] };
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error).replace(/✖ |\s+→/g, "") : troubleOf(error).message;
    const fix = "correct it, or move it away and add the factories again";
    throw new FactoryError("config", `${file} is not a list of factories: ${why}`, fix);
  }
}

/** Changes the list under a lock, and keeps the keys that it does not know. */
export function changeRegistry(
  file: string,
  change: (roots: readonly FleetRoot[]) => readonly FleetRoot[],
): Promise<void> {
  return withLock(`${file}.lock`, async () => {
    const registry = readRegistry(file);
    replaceFile(file, `${JSON.stringify({ ...registry, roots: change(registry.roots) }, null, 2)}\n`);
  });
}
