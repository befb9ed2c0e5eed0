/** What is wrong, and what to do about it. */
export interface Fault {
  readonly problem: string;
  readonly fix: string;
}

const API_VERSION = 1;
const CAPABILITIES = ["resume", "liveUsage", "cost", "readOnly", "schema"];
const FIX = "export default defineCliAdapter({...}), or an object of the type Adapter";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Why a value is not an adapter that this flywheel can use, if it is not. It calls nothing. */
export function shapeFault(value: unknown): Fault | undefined {
  if (!isObject(value)) {
    const what = value === undefined || value === null ? "nothing" : `a ${typeof value}`;
    return { problem: `there is ${what} where an adapter should be`, fix: FIX };
  }
  const { name, apiVersion, capabilities, defaultModel, options } = value;
  // Another version may have another shape, so its other faults would mislead.
  if (typeof apiVersion === "number" && apiVersion !== API_VERSION) {
    return {
      problem: `its apiVersion is ${apiVersion}, and this flywheel has ${API_VERSION}`,
      fix:
        apiVersion > API_VERSION ? "upgrade flywheel, or use an older release of the adapter" : "upgrade the adapter",
    };
  }
  const rules: Record<string, boolean> = {
    "name must be letters, digits, dots, dashes or underscores": typeof name === "string" && /^\w[\w.-]*$/.test(name),
    [`apiVersion must be the number ${API_VERSION}`]: apiVersion === API_VERSION,
    [`capabilities must have true or false for ${CAPABILITIES.join(", ")}`]:
      isObject(capabilities) && CAPABILITIES.every((key) => typeof capabilities[key] === "boolean"),
    "defaultModel must be text": defaultModel === undefined || typeof defaultModel === "string",
    "options must have shape and safeParse, as z.object({}) does":
      options === undefined ||
      (isObject(options) && isObject(options.shape) && typeof options.safeParse === "function"),
    "statePaths must be a function": typeof value.statePaths === "function",
    "probe must be a function": typeof value.probe === "function",
    "run must be a function": typeof value.run === "function",
  };
  const broken = Object.keys(rules).filter((rule) => !rules[rule]);
  return broken.length > 0 ? { problem: `it is not an adapter: ${broken.join("; ")}`, fix: FIX } : undefined;
}
