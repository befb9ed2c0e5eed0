import { ROLES } from "./roles.js";

/**
 * What each key of the config means, for the JSON Schema and so for editors and docs/config.md. `[]` is an item of a
 * list. They are kept out of the schema, which every command builds.
 */
export const MEANINGS: Readonly<Record<string, string>> = {
  $schema: "Left for your editor",
  version: "The file's format",
  sensitive: "Paths whose change always needs a person. A list of yours replaces the default",
  prices:
    "By model, US dollars for a million tokens: `{input_per_mtok, output_per_mtok, cache_read_per_mtok, cache_write_per_mtok}`",
  baseline: "A `model` and its prices, in the same keys, against which the saving is measured",
  "owns.shared": "Paths that any unit may change. A list of yours replaces the default",
  "factory.skin":
    "The colours of the factory view, for a dark or a light terminal. Unset, `COLORFGBG` decides, else dark",
  "lint.kinds": "What a brief's `kind:` may be",
  "lead_built.max_changed_lines": "How large a unit that no agent built may be",

  "workers[].name": "Lower-case letters, digits and dashes",
  "workers[].adapter": "A built-in adapter, or a plugin",
  "workers[].model": "The model, if not the adapter's default. For `sim`, the stream to replay",
  "workers[].max_parallel": "How many attempts `drive` runs on it at once. `init` writes 4",
  "workers[].stall_timeout": "How long a silence ends an attempt, also before the agent's first output",
  "workers[].tool_stall_timeout": "The same during a tool call, and for all of a `command` worker's run",
  "workers[].run_timeout": "How long one run may take, however lively",
  "workers[].unit_cost_usd": "The cap on each of its units, in place of `limits.unit_cost_usd`",
  "workers[].fallbacks": "`{worker, model, approved}`: who takes over during a pause",
  "workers[].routing.candidates": "The models to choose among. Only a worker that has `routing` needs it",
  "workers[].routing.objective": "What makes a model the best: the lowest cost, or the highest rate",
  "workers[].routing.explore": "The share of units that go to the least tried of the others",
  "workers[].routing.min_attempts": "Attempts before a model has a score",
  "workers[].routing.seed": "Changes which units explore",
  "workers[].ladder": "The models that a unit climbs through while it keeps failing",

  "lines[].name": "Lower-case letters, digits and dashes",
  "lines[].worker": "Who builds its units, if not the first worker",
  "lines[].owns": "Paths, written as in a brief",
  "lines[].wip":
    "How many of its units may be under way; 0 is no cap. `drive` counts those being built, measured or landed; `run` counts running attempts",

  "integration.branch": "Where units start from and land, if not the default branch",
  "integration.gates": "Commands that must also pass on the merged tree before each landing",

  "ship.signature": "Write `Shipped-by: flywheel VERSION (unit ID, attempt r1, 2/2 gates)`",
  "ship.draft": "Keep the pull request a draft until it is green",
  "ship.required_checks": "Checks that must run and pass",
  "ship.remote": "The git remote",
  "ship.fork": "The git remote of your fork, to push to in place of `ship.remote`",
  "ship.repo": "`OWNER/NAME`, `HOST/OWNER/NAME` or a URL, if not that of the remote",
  "ship.forge": "`github`, `gitlab`, `gitea` (also for Forgejo) or a plugin's name, if the host's name does not say",
  "ship.poll": "How often to ask for checks, reviews and labelled issues",
  "ship.ci_timeout": "How long to wait for them on one commit",

  "remote.url": "`redis://[USER@]HOST[:PORT][/DB]`, or `rediss://` for TLS. A password in it is refused",
  "remote.pool": "Keeps the factories on one server apart. Give each its own",
  "remote.git": "The git remote that trees travel through, as this machine names it",
  "remote.lease": "How long a node or the controller may be silent before the other gives it up",
  "remote.wait":
    "How long a job waits for a server that has gone, or for a pool with no node. Then its unit or worker is held",

  "limits.max_attempts": "Failed attempts before `drive` stops a unit. `retry` starts the count again",
  "limits.quiet_wait": "How long a `quiet` gate waits for other gates and agents to end",
  "limits.checkpoint_every": 'How often a running attempt\'s files are saved. `"0"` for never',
  "limits.min_free_gb":
    "With less disk space free, idle cells are deleted and no agent starts. What is running as the disk falls under it is stopped",
  "limits.per_host": "Attempts at once, over all workers and processes of this factory; 0 is no cap",
  "limits.rate_per_minute": "Attempts started in a minute, evenly spaced; 0 is no cap",
  "limits.retry_wait": "The first wait after a provider's trouble, and the margin after a reset",
  "limits.rate_limit_retries": "How often in a row a limit is sat out",
  "limits.rate_limit_max_wait": "The longest pause that is sat out",
  "limits.rate_limit_pause_at": "The share of a usage window at which to pause. Below 0, never",
  "limits.provider_error_retries": "Retries before the breaker opens",
  "limits.breaker.errors":
    "Failed runs in a row that open it at once. With 0 there is no breaker, and the drive ends after the retries",
  "limits.breaker.cooldown": "How long the breaker stays open",
  "limits.unit_cost_usd": "The most that one unit may ever cost; 0 is no cap",
  "limits.budget.wave_cost_usd": "The most that the whole ledger may cost; 0 is no cap",
  "limits.budget.wave_tokens": "The same, in input, output and reasoning tokens",

  "gates.timeout": "How long one gate may run",
  "gates.yardsticks": "More paths that count as yardsticks, written like `owns`",
  "gates.skip_checks":
    "The [checks of a change](gates.md#what-is-in-the-diff) that are switched off, by name. `format` and `commit-msg` switch off the formatter and that hook",
  "gates.lint":
    "Linters and type checks that each unit meets after its own gates, and again as it lands. One that fails on the base too does not count",
  "gates.reruns": "How many more times a failing gate runs, in a reset cell, before it is blamed on the code",
  "gates.max_parallel":
    "How many gates run at once, over all processes. Without it `drive` measures as many units at once as it runs agents",
  "gates.prepare": "A build step that runs on each measured tree before its gates",
  "gates.env_allow":
    "The variables that gates inherit, as names or `PREFIX*`. Without it they get all but the secret ones",

  "controller.interval": "The pause between the controller's rounds",
  "controller.auto_freeze": "Whether the factory freezes itself while every model is paused",
  "controller.issues":
    "A label. The controller builds the issues that have it, and lands all units through pull requests",
  "controller.notify": "A command to run when a unit is parked, the factory freezes or a drive ends",

  "feedback.upstream": "The repository that `feedback submit` sends to: its URL, or `OWNER/NAME` on GitHub",
  "feedback.submit": "`never` refuses every submission",

  "audit.first_article":
    "Nothing lands from an adapter and model until an audit of one of its units conforms. On if an auditor is staffed",
  "audit.sample": "The share of passed units that `drive` audits, from 0 to 1",
  "audit.seed": "Decides which units those are",

  ...Object.fromEntries(Object.entries(ROLES).map(([role, { meaning }]) => [`staffing.${role}`, meaning])),

  "review.panel": "`{persona, focus, worker, model}`: the seats that review side by side",
  "review.panel_min_lines": "A smaller change gets the `correctness` seat alone",
  "review.required": "Whether `inspect` refuses a pass of a tree that nobody has reviewed",
  "review.max_rounds": "Rounds with a blocking finding before the unit is parked",
  "review.group_gates": "Commands that `review --group` runs on the stacked units",

  "flywheel.mode": "Whether a director reviews the approach after a failure",
  "flywheel.model":
    "The director's model, if not that of `staffing.director`, or else `opus`. An adapter that has no `opus` needs it",
  "flywheel.guard": "Whether a second agent checks each proposal",
  "flywheel.guard_model": "The guard's model, if not that of `staffing.guard`, or else the director's",
  "flywheel.max_reviews": "Decisions for one unit. Later failures get the ordinary correction",
  "flywheel.max_depth": "Generations of new units",
  "flywheel.max_units": "New units for one unit",

  "worktree.setup": "A shell command to run in every cell, after the install",
  "worktree.setup_timeout": "How long an install, `worktree.setup` or a `preflight` may run",
  "worktree.carry": "Untracked paths to copy into every cell",

  "sandbox.mode":
    "Where there is no sandbox, `required` refuses, and `auto` goes on and says so. `off` uses none. On one machine, `FLYWHEEL_SANDBOX` overrides it",
  "sandbox.allow":
    "What agents and gates get although it is secret: variables, as names or `PREFIX*`, and paths such as `~/.aws` or a socket's",
  "sandbox.network":
    "`open`, or the hosts that can be reached besides the agent's provider and the package registries. Without it, a brief with a `source:` gets an empty list, and any other an open network",
  "sandbox.writable":
    "More paths that agents and gates may write to: absolute, from `~`, or relative to the repository. A missing one is made as a folder, unless its name has an extension",
};
