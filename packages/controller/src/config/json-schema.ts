import { builtInAdapters } from "@flywheel-factory/adapters";
import { getProperty } from "dot-prop";
import * as z from "zod";
import { MEANINGS } from "./meanings.js";
import { configSchema, workerSchema } from "./schema.js";

/** The JSON Schema of `.flywheel/config.json`, with the options of the built-in adapters. */
export function configJsonSchema(): Record<string, unknown> {
  const options: z.ZodRawShape = Object.assign({}, ...builtInAdapters.map((adapter) => adapter.options?.shape));
  const schema = configSchema.extend({ workers: z.array(workerSchema.extend(options)).min(1) });
  const json = z.toJSONSchema(schema.meta({ title: "A flywheel factory's config" }), { io: "input" });
  for (const [key, description] of Object.entries(MEANINGS)) {
    const path = `properties.${key.replaceAll(".", ".properties.").replaceAll("[]", ".items")}`;
    const property: unknown = getProperty(json, path);
    if (!property) throw new Error(`${key} has a meaning, but is no key of the config`);
    Object.assign(property, { description });
  }
  return json;
}
