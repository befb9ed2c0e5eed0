import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { choices, listedWorkers } from "@flywheel-factory/controller";
import { orNothing } from "@flywheel-factory/text";
import { Errors, Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { EXIT } from "../../exit-codes.js";
import { trouble, usage } from "../../fail.js";
import { argument, named, repeated } from "../../flags.js";
import { type Catalogue, loadCatalogue, rootOf } from "../../plugins/catalogue.js";
import { findPlugins } from "../../plugins/find.js";
import { sealEnvironment } from "../../plugins/seal.js";

const jsonObject = Flags.custom<Record<string, unknown>>({
  async parse(text) {
    const object = text.trim().startsWith("{") && orNothing(() => JSON.parse(text));
    if (object) return object;
    throw new Errors.CLIError(`failed: it must be a JSON object, such as '{"command": "acme"}'`);
  },
});

function pick({ entries, failed }: Catalogue, name: string) {
  const entry = entries.find((each) => each.adapter.name === name || each.package === name);
  if (entry) return entry.adapter;
  const own = failed.find((each) => each.name === name || each.package === name);
  if (own) throw trouble("plugin", own.problem, own.fix);
  const names = entries.map(({ adapter }) => adapter.name);
  const causes = failed.flatMap(({ named, problem }) => (named ? [] : problem));
  throw usage([`there is no adapter "${name}"`, ...causes].join("; "), choices(name, names));
}

export class AdaptersTest extends BaseCommand {
  static override summary = "Check an adapter against the contract";
  static override description =
    "Runs no agent unless --live is given. The model and the options are those of the first worker that has the adapter. Exits 1 if a check fails.";
  static override examples = [
    "flywheel adapters test acme --recording run.jsonl",
    "flywheel adapters test acme --live",
  ];
  static override args = { name: argument("The adapter or its package") };
  static override flags = {
    live: Flags.boolean({ summary: "Also run the real agent, up to five times and unconfined. It may cost money" }),
    model: named({ summary: "The model to ask for", helpValue: "MODEL" }),
    options: jsonObject({ summary: "The adapter's options", helpValue: "JSON" }),
    recording: named({
      summary: "A file of the agent's stdout, to play to the adapter",
      helpValue: "FILE",
      ...repeated,
    }),
  };

  async run() {
    const { args, flags } = await this.parse(AdaptersTest);
    const recordings = (flags.recording ?? []).map((file) => {
      const path = this.path(file, flags.dir);
      if (statSync(path, { throwIfNoEntry: false })?.isFile()) return [file, readFileSync(path)] as const;
      throw usage(`there is no file ${file}`, "check the path");
    });
    const root = await rootOf(flags.dir);
    const sources = findPlugins(root);
    if (!flags.live) sealEnvironment();
    const adapter = pick(await loadCatalogue(sources), args.name);
    const worker = (root ? listedWorkers(root) : []).find((each) => each.adapter === adapter.name);
    const configured = Object.entries(worker?.options ?? {}).filter(([key]) =>
      Object.hasOwn(adapter.options?.shape ?? {}, key),
    );

    const result = await (await import("@flywheel-factory/adapters/conformance")).checkAdapter(adapter, {
      model: flags.model ?? worker?.model,
      options: { ...Object.fromEntries(configured), ...flags.options },
      root: root ?? resolve(flags.dir),
      recordings: Object.fromEntries(recordings),
      live: flags.live ? { env: process.env } : undefined,
      signal: this.interruption(),
      onCheck: ({ name, status, detail, fix }) =>
        this.print(`${status}  ${name.padEnd(17)}  ${detail}`, ...(fix ? [`      fix: ${fix}`] : [])),
    });
    if (!result.ok) process.exitCode = EXIT.error;
    return { adapter: adapter.name, ...result };
  }
}
