import which from "which";
import { z } from "zod";
import type { Adapter, Capabilities, OptionsSchema, Request } from "./contract/adapter.js";
import type { Env } from "./contract/host.js";
import { parseOptions } from "./contract/parse-options.js";
import { privateFiles } from "./settings/private-files.js";
import { followCli } from "./streams/follow-cli.js";
import type { Translator } from "./streams/translator.js";

/** An agent CLI that takes its prompt on stdin and prints one JSON object a line. */
export interface CliDefinition<Options> {
  readonly name: string;
  /** The program, as it is found on PATH. */
  readonly command: string;
  /** Every user of the machine can read these. For a text that may hold a secret, pass the path that `toFile` gives. */
  args(request: Request, options: Options, toFile: (name: string, text: string) => string): readonly string[];
  /** Called once a run, so the translator may remember earlier lines. */
  parse(request: Request): Translator;
  /** Changes to the program's environment. */
  readonly env?: Env | ((request: Request, options: Options) => Env);
  /** The command that installs the program, shown when it is missing. */
  readonly install?: string;
  readonly options?: OptionsSchema<Options>;
  /** Each is false unless given. */
  readonly capabilities?: Partial<Capabilities>;
  readonly defaultModel?: string;
  statePaths?(env: Env): readonly string[];
  readonly access?: Adapter["access"];
  readonly openSession?: Adapter["openSession"];
}

// With no schema given, nothing narrows Options, so the empty object is one.
const schemaOf = <Options>(cli: Pick<CliDefinition<Options>, "options">) =>
  cli.options ?? (z.object({}) as OptionsSchema as OptionsSchema<Options>);

/** All of a CLI's adapter but its `run`. */
export function describeCli(
  cli: Omit<CliDefinition<Record<string, unknown>>, "args" | "parse" | "env">,
): Omit<Adapter, "run"> {
  const { name, command } = cli;
  return {
    name,
    apiVersion: 1,
    capabilities: { resume: false, liveUsage: false, cost: false, readOnly: false, schema: false, ...cli.capabilities },
    defaultModel: cli.defaultModel,
    options: schemaOf(cli),
    openSession: cli.openSession,
    access: cli.access,
    statePaths: (env) => cli.statePaths?.(env) ?? [],

    async probe({ env }) {
      // `which` reads an empty path as this process's own, which the agent does not get.
      if (await which(command, { path: env.PATH || "/dev/null", nothrow: true })) return { ok: true };
      const install = cli.install ? `run \`${cli.install}\`` : `install ${command}`;
      return {
        ok: false,
        problem: `${command} is not on PATH`,
        fix: `${install}, or choose another of flywheel adapters with flywheel config set adapter NAME`,
      };
    },
  };
}

/** Makes an adapter from what is particular to one agent CLI. */
export function defineCliAdapter<Options extends Record<string, unknown>>(cli: CliDefinition<Options>): Adapter {
  return {
    ...describeCli(cli),
    async *run(request, host) {
      const parsed = parseOptions(schemaOf(cli), request.options);
      const env = typeof cli.env === "function" ? cli.env(request, parsed) : cli.env;
      const files = privateFiles(host.signal);
      try {
        const args = cli.args(request, parsed, files.write);
        yield* followCli(host, { command: cli.command, args, env }, request.prompt, cli.parse(request));
      } finally {
        files.remove();
      }
    },
  };
}
