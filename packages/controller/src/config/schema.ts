import { durationSchema as duration, STAFF_ROLES, timeoutMs, timeoutSchema } from "@flywheel-factory/adapters";
import { CHECK_NAMES } from "@flywheel-factory/gauges/internal";
import * as z from "zod";
import { FactoryError } from "../basics/error.js";
import { SENSITIVE, SHARED } from "./paths.js";

const HOST = /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:\d{1,5})?$/i;

/** Milliseconds in a duration such as `90s` or `1h30m`. */
export function durationMs(text: string): number {
  const [issue] = duration.safeParse(text).error?.issues ?? [];
  if (issue) throw new FactoryError("usage", `"${text}" ${issue.message}`, "give it a unit: ms, s, m, h or d");
  return timeoutMs(text);
}

/** A group of keys that may be left out as a whole, since each is optional or has a default. */
function section<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = z.strictObject(shape);
  return keys.prefault({} as z.input<typeof keys>);
}

const branch = z.string().regex(/^[^-\s~^:?*[\\][^\s~^:?*[\\]*$/, "must be the name of a branch");
const commands = z.array(z.string().trim().min(1));

const name = z.string().regex(/^[a-z0-9][a-z0-9-]*$/, "must be lower-case letters, digits and dashes");
const CARRIED = /^(?![/~])(?!(.*\/)?(\.\.|\.git|\.flywheel)(\/|$))(?=.*[^./])[^*?]+$/;
const carried = z
  .string()
  .regex(CARRIED, "must be one path inside the repository, such as .env, and not in .git or .flywheel");

const SERVER = /^rediss?:\/\/([\w.-]+@)?([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?(\/\d*)?$/;
const A_SERVER = "must be like redis://HOST:PORT or rediss://HOST:PORT, with any password in FLYWHEEL_REMOTE_PASSWORD";

const SUCH_HOSTS = "such as example.com, *.example.com or localhost:5432";
const host = z.string().regex(HOST, `must be a host ${SUCH_HOSTS}`);

const lineSchema = z.strictObject({
  name,
  worker: z.string().optional(),
  owns: z.array(z.string().min(1)).default([]),
  wip: z.int().min(0).default(0),
});
/** Written like a brief's `owns`. */
const paths = z.array(
  z
    .string()
    .trim()
    .regex(/^(?!!?\/)(?!.*\\)./, "must be a path in the repository, with forward slashes")
    .overwrite((path) => path.replace(/^\.\//, "")),
);
/** A role is filled by a worker of the config, by default the first, and may have a model of its own. */
const role = z.strictObject({ worker: z.string().optional(), model: z.string().optional() });
type Staffing = Record<(typeof STAFF_ROLES)[number], z.ZodOptional<typeof role>>;

const model = z.string().trim().min(1);
const dollars = z.number().nonnegative();
const atLeast = (least: number, usual: number) => z.int().min(least).default(usual);

const routing = z.strictObject({
  candidates: z.array(model).min(1),
  objective: z
    .enum(["cost_per_accepted", "accepted_rate", "gate_pass_rate", "clean_rate"])
    .default("cost_per_accepted"),
  explore: z.number().min(0).max(1).default(0.1),
  min_attempts: atLeast(1, 3),
  seed: z.string().or(z.int()).default(0),
});

const USUAL_COOLDOWN = "10m";
/** The Go flywheel's configs have "" for the default. */
const cooldown = duration
  .or(z.literal(""))
  .overwrite((text) => text || USUAL_COOLDOWN)
  .default(USUAL_COOLDOWN);

/** A cap of 0 is none. */
const limits = section({
  max_attempts: atLeast(1, 3),
  quiet_wait: duration.default("30m"),
  checkpoint_every: duration.or(z.literal("0")).default("10m"),
  min_free_gb: z.number().nonnegative().default(1),
  per_host: atLeast(0, 0),
  rate_per_minute: z.number().nonnegative().default(0),
  retry_wait: duration.default("1m"),
  rate_limit_retries: atLeast(0, 3),
  rate_limit_max_wait: duration.default("5h"),
  rate_limit_pause_at: z.number().max(1).default(0.95),
  provider_error_retries: atLeast(0, 1),
  breaker: section({ errors: atLeast(0, 5), cooldown }),
  unit_cost_usd: dollars.default(0),
  budget: section({ wave_cost_usd: dollars.default(0), wave_tokens: atLeast(0, 0) }),
});

const price = z.strictObject({
  input_per_mtok: dollars,
  output_per_mtok: dollars,
  cache_read_per_mtok: dollars.optional(),
  cache_write_per_mtok: dollars.optional(),
});

export const workerSchema = z.looseObject({
  name,
  adapter: z.string().min(1),
  model: z.string().optional(),
  max_parallel: z.int().min(1).default(1),
  // Most agents print nothing while their model writes a file, and the longest reply can take this long.
  stall_timeout: timeoutSchema.default("30m"),
  tool_stall_timeout: timeoutSchema.default("30m"),
  run_timeout: timeoutSchema.default("4h"),
  unit_cost_usd: dollars.optional(),
  fallbacks: z
    .array(
      z.strictObject({ worker: z.string().optional(), model: model.optional(), approved: z.boolean().default(false) }),
    )
    .default([]),
  routing: routing.optional(),
  ladder: z
    .array(model)
    .refine((models) => new Set(models).size === models.length, "must name each model once")
    .default([]),
});

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  workers: z.tuple([workerSchema], workerSchema, "must be a list of one worker or more"),
  lines: z.array(lineSchema).default([]),
  integration: section({ branch: branch.optional(), gates: commands.default([]) }),
  ship: section({
    signature: z.boolean().default(true),
    draft: z.boolean().default(true),
    required_checks: z.array(z.string().trim().min(1)).optional(),
    remote: z.string().min(1).default("origin"),
    fork: z.string().min(1).optional(),
    repo: z.string().min(1).optional(),
    forge: z.string().min(1).optional(),
    poll: duration.default("30s"),
    ci_timeout: duration.default("45m"),
  }),
  remote: section({
    url: z.string().regex(SERVER, A_SERVER).optional(),
    pool: name.default("default"),
    git: z.string().min(1).default("origin"),
    lease: duration.default("30s"),
    wait: duration.default("10m"),
  }),
  limits,
  prices: z.record(z.string(), price).default({}),
  baseline: price.extend({ model }).optional(),
  gates: section({
    timeout: duration.default("30m"),
    yardsticks: paths.default([]),
    skip_checks: z.array(z.enum([...CHECK_NAMES, "format", "commit-msg"])).default([]),
    lint: commands.default([]),
    reruns: z.int().min(0).default(1),
    max_parallel: z.int().min(1).optional(),
    prepare: z.string().trim().min(1).optional(),
    env_allow: z.array(z.string().regex(/^[A-Za-z_]\w*\*?$/, "must be a variable's name, or PREFIX*")).optional(),
  }),
  owns: section({ shared: paths.default(SHARED) }),
  controller: section({
    interval: duration.default("10s"),
    auto_freeze: z.boolean().default(true),
    issues: z
      .string()
      .trim()
      .regex(/^[^,]+$/, "must be one label")
      .optional(),
    notify: z.string().trim().min(1).optional(),
  }),
  feedback: section({
    upstream: z
      .string()
      .regex(/^(https?:\/\/\S+\/)?\w[\w-]*\/(?!\.+$)[\w.-]+$/, "must be a repository's URL, or OWNER/NAME on GitHub")
      .optional(),
    submit: z.enum(["ask", "never"]).default("ask"),
  }),
  factory: section({ skin: z.enum(["dark", "light", "none"]).optional() }),
  lead_built: section({ max_changed_lines: atLeast(0, 10) }),
  audit: section({
    first_article: z.boolean().optional(),
    sample: z.number().min(0).max(1).default(0),
    seed: z.string().or(z.int()).default(0),
  }),
  sensitive: paths.default(SENSITIVE),
  staffing: section({
    ...(Object.fromEntries(STAFF_ROLES.map((name) => [name, role.optional()])) as Staffing),
    auditor: role.extend({ independence: z.literal("session").optional() }).optional(),
  }),
  review: section({
    panel: z
      .array(role.extend({ persona: name, focus: z.string().trim().min(1).optional() }))
      .min(1)
      .optional(),
    panel_min_lines: atLeast(0, 0),
    required: z.boolean().default(false),
    max_rounds: atLeast(1, 3),
    group_gates: commands.default([]),
  }),
  flywheel: section({
    mode: z.enum(["off", "on-fail"]).default("off"),
    model: model.optional(),
    guard: z.enum(["off", "on"]).default("off"),
    guard_model: model.optional(),
    max_reviews: atLeast(1, 3),
    max_depth: atLeast(0, 2),
    max_units: atLeast(0, 6),
  }),
  worktree: section({
    setup: z.string().optional(),
    setup_timeout: duration.default("10m"),
    carry: z.array(carried).default([]),
  }),
  sandbox: section({
    mode: z.enum(["auto", "required", "off"]).default("required"),
    writable: z.array(z.string().min(1)).default([]),
    allow: z.array(z.string().min(1)).default([]),
    network: z
      .union([z.literal("open"), z.array(host)], { error: `must be "open", or a list of hosts ${SUCH_HOSTS}` })
      .optional(),
  }),
  lint: section({
    kinds: z.array(z.string()).default(["feature", "fix", "refactor", "test", "docs", "chore", "perf"]),
  }),
});

/** `.flywheel/config.json`, with its defaults filled in. */
export type Config = z.infer<typeof configSchema>;

/** One entry of `workers`. The keys that are not listed here belong to its adapter. */
export type Worker = z.infer<typeof workerSchema>;
