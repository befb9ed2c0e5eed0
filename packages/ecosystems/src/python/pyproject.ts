import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Project } from "../project.js";

const table = z.record(z.string(), z.unknown()).catch({});

const Poetry = z.object({
  name: z.string().optional(),
  packages: z.unknown().optional(),
  "package-mode": z.boolean().optional(),
  "dev-dependencies": table,
  group: z.record(z.string(), z.object({ dependencies: table })).catch({}),
});

const Pyproject = z.object({
  project: z
    .object({
      name: z.string().optional(),
      dependencies: z.array(z.string()).catch([]),
      "optional-dependencies": table,
    })
    .optional(),
  "dependency-groups": z.record(z.string(), z.array(z.unknown())).catch({}),
  "build-system": z.unknown().optional(),
  tool: z.object({ poetry: Poetry.optional() }).catch({}),
});
export type Pyproject = z.infer<typeof Pyproject>;

/** The names under which projects list what their tests need. */
export const FOR_TESTS = ["test", "tests", "testing", "dev"];

/** Empty if the file is missing or malformed. */
export const readPyproject = async ({ parse }: Project): Promise<Pyproject> =>
  Pyproject.safeParse(await parse("pyproject.toml", parseToml)).data ?? Pyproject.parse({});
