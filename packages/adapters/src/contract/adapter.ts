import type { Env, Host } from "./host.js";
import type { Json, Observation } from "./observation.js";

/** The roles other than the worker's. Each only reads, and ends with an answer. */
export const STAFF_ROLES = ["planner", "inspector", "reviewer", "director", "guard", "auditor"] as const;

/** What an agent is asked to be. Only a worker may change files. */
export type Role = "worker" | (typeof STAFF_ROLES)[number];

/** A conversation with an agent. `state` is whatever its adapter needs to carry it on. */
export interface Session {
  readonly session: string;
  readonly state?: Json;
}

/** A worker as config describes it. */
export interface ProbeContext {
  readonly model: string | undefined;
  /** The keys of the worker's entry that belong to the adapter, as the user wrote them. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The repository's root, against which paths in config resolve. */
  readonly root: string;
  /** The agent's whole environment. */
  readonly env: Env;
}

/** Whether a worker could start, and if not, what to do about it. */
export type Probe = { readonly ok: true } | { readonly ok: false; readonly problem: string; readonly fix: string };

/** One run that is asked of an agent. */
export interface Request extends ProbeContext {
  readonly role: Role;
  readonly prompt: string;
  /** Where the agent works. */
  readonly dir: string;
  /** The session to carry on. Given only to an adapter that can resume. */
  readonly resume?: Session;
  /** The JSON Schema of a role's answer, which is the run's last message. Given only to an adapter that takes one. */
  readonly schema?: Json;
  /** The dollars that this run may spend, for an agent that can hold itself to a cap and then ends as `capped`. */
  readonly maxCost?: number;
  /** The host's sandbox keeps the agent from writing in `dir`, so it needs none of its own for that. */
  readonly readOnlyDir?: boolean;
}

/** What an adapter can do beyond running a prompt. */
export interface Capabilities {
  /** It carries on an earlier session. */
  readonly resume: boolean;
  /** It reports tokens while the agent runs, not only at the end. */
  readonly liveUsage: boolean;
  /** It reports money. */
  readonly cost: boolean;
  /** It keeps every role but `worker` from writing. */
  readonly readOnly: boolean;
  /** It has the agent hold its answer to a JSON schema. */
  readonly schema: boolean;
}

/** One fault in an adapter's options. */
export interface OptionIssue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The part of a zod object schema that flywheel uses, so that a plugin may bring any version of zod, or none. */
export interface OptionsSchema<Options = Record<string, unknown>> {
  readonly shape: Readonly<Record<string, unknown>>;
  safeParse(
    value: unknown,
  ):
    | { readonly success: true; readonly data: Options }
    | { readonly success: false; readonly error: { readonly issues: readonly OptionIssue[] } };
}

/** What an agent keeps of the owner's, and what it must leave alone. Paths are absolute. */
export interface Access {
  /** The secret variables that it is given, as names or `PREFIX*`. */
  readonly variables?: readonly string[];
  /** What it may connect to when the network is a list of hosts. */
  readonly hosts?: readonly string[];
  /** Logins that it may read, outside its `statePaths`. */
  readonly readable?: readonly string[];
  /**
   * The settings, hooks and instructions among its `statePaths`, which it may not write. One that is missing is made
   * empty, so that it cannot be planted; a folder's path ends in a slash.
   */
  readonly settings?: readonly string[];
  /** Folders of which each run has an empty one of its own, because other sessions run what is in them. */
  readonly scratch?: readonly string[];
}

/** Translates between flywheel and one kind of agent. Timeouts, logs and ending processes are the host's work. */
export interface Adapter {
  /** The value of `adapter` in config. */
  readonly name: string;
  readonly apiVersion: 1;
  readonly capabilities: Capabilities;
  readonly defaultModel?: string;
  /** The keys of a `workers[]` entry that belong to this adapter, if it has any. */
  readonly options?: OptionsSchema;
  /** What the agent must be able to write outside its cell. */
  statePaths(env: Env): readonly string[];
  /** Without it, the agent gets the keys of the known model providers, and the variables named after the adapter. */
  access?(context: ProbeContext): Access;
  /** Checks cheaply, without running the agent, that it could start. */
  probe(context: ProbeContext): Promise<Probe>;
  /**
   * The program and arguments by which a person carries on one of its sessions in `dir`, where it ran. That is outside
   * the sandbox, so it must load no hook, server or setting from there.
   */
  openSession?(session: string, dir: string): readonly string[];
  run(request: Request, host: Host): AsyncIterable<Observation>;
}
