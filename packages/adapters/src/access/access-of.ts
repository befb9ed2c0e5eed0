import type { Access, Adapter, ProbeContext } from "../contract/adapter.js";
import { merged, namedIn } from "./combine.js";
import { modelAccess } from "./providers.js";

/** What a worker's agent keeps of the owner's: what its adapter asks for, and what its MCP servers and settings name. */
export function accessOf(adapter: Adapter, context: ProbeContext): Required<Access> {
  const { command: _, ...options } = context.options;
  const own = { variables: [`${adapter.name.toUpperCase().replace(/\W/g, "_")}_*`] };
  return merged([adapter.access?.(context) ?? merged([own, modelAccess(context)]), namedIn(options, context.env)]);
}
