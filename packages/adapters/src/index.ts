export { accessOf } from "./access/access-of.js";
export { builtInAdapters } from "./built-in-adapters.js";
export type {
  Access,
  Adapter,
  Capabilities,
  OptionIssue,
  OptionsSchema,
  Probe,
  ProbeContext,
  Request,
  Role,
  Session,
} from "./contract/adapter.js";
export { STAFF_ROLES } from "./contract/adapter.js";
export type { AgentProcess, Env, Host, Launch } from "./contract/host.js";
export type { Ending, Json, Limit, Observation, Tokens, Usage } from "./contract/observation.js";
export { type CliDefinition, defineCliAdapter } from "./define-cli-adapter.js";
export { durationSchema, timeoutMs, timeoutSchema } from "./settings/duration.js";
export type { StreamEvent } from "./streams/json-lines.js";
export type { Translation, Translator } from "./streams/translator.js";
