import { FactoryError } from "@flywheel-factory/controller";
import { readLooseFiles, writeLooseFiles } from "@flywheel-factory/workcell/internal";
import * as z from "zod";

const MOST_MIB = 32;

/** Files that no snapshot takes. They go through the server, since what git ignores must not reach a git remote. */
export const parcel = z.array(
  z.object({ path: z.string(), kind: z.enum(["file", "program", "link", "deleted"]), base64: z.string() }),
);

export type Parcel = z.infer<typeof parcel>;

export function pack(dir: string, paths: readonly string[]): Parcel {
  const { files, left } = readLooseFiles(dir, paths, MOST_MIB * 2 ** 20);
  if (left.length === 0) return files.map(({ content, ...file }) => ({ ...file, base64: content.toString("base64") }));
  const problem = `no snapshot can take ${left[0]}, and only ${MOST_MIB} MiB of such files can travel between machines`;
  throw new FactoryError("environment", problem, "un-ignore it, or take it out of the unit's owns");
}

export const unpack = (dir: string, files: Parcel): void =>
  writeLooseFiles(
    dir,
    files.map(({ base64, ...file }) => ({ ...file, content: Buffer.from(base64, "base64") })),
  );
