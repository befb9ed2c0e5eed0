import type { Adapter } from "@flywheel-factory/adapters";
import { orNothing } from "@flywheel-factory/text";
import { getProperty } from "dot-prop";
import { applyEdits, modify } from "jsonc-parser";
import * as z from "zod";
import { FactoryError } from "../basics/error.js";
import { replaceFile } from "../basics/replace-file.js";
import { checkConfig, choices, keysAt, parseOptions, showPath, workerKeys } from "./check.js";
import { configError, loadConfig, parseConfigText, readConfigText } from "./load.js";
import type { Config, Worker } from "./schema.js";

/** Reads and edits the config file, one key at a time. */
export interface Settings {
  /** The whole config with its defaults. Throws if it is not valid. */
  show(): Config;
  /** A bare key such as `model` is the first worker's; `workers.NAME.KEY` is another's. */
  get(key: string): unknown;
  /**
   * Reads `text` as whatever the key takes: text, JSON, or a list split on `;;`. `null` removes the key. Returns the
   * value that was set.
   */
  set(key: string, text: string): unknown;
  /** What is valid but has no effect. Throws if the config is not valid. */
  validate(): string[];
}

const named = z.object({ workers: z.array(z.object({ name: z.string() })) });

function pathOf(key: string, config: unknown, adapters: readonly Adapter[]): (string | number)[] {
  const parts = key.split(".");
  const [first = "", name, ...rest] = parts;
  const ofWorker = workerKeys(adapters);
  const check = (part: string | undefined, known: readonly string[]) => {
    if (part === undefined || known.includes(part)) return;
    const whole = key.slice(0, key.lastIndexOf(`.${part}`));
    const fix = known.length > 0 ? choices(part, known) : `"${whole}" is read and set as a whole`;
    throw new FactoryError("config", `unknown key "${key}"`, fix);
  };
  if (ofWorker.includes(first)) {
    check(name, []);
    return ["workers", 0, first];
  }
  if (first === "workers" && name !== undefined) {
    const names = named.safeParse(config).data?.workers.map((worker) => worker.name) ?? [];
    if (!names.includes(name)) {
      throw new FactoryError("config", `the config has no worker named "${name}"`, "add it to workers in the file");
    }
    check(rest[0], ofWorker);
    check(rest[1], []);
    return ["workers", names.indexOf(name), ...rest];
  }
  for (const [i, part] of parts.entries()) check(part, [...keysAt(parts.slice(0, i)), ...(i === 0 ? ofWorker : [])]);
  return parts;
}

const isWithin = (path: readonly PropertyKey[], outer: readonly PropertyKey[]) =>
  outer.every((part, index) => part === path[index]);

function readings(text: string): unknown[] {
  const list = text.split(";;").flatMap((item) => item.trim() || []);
  const json: unknown = orNothing(() => JSON.parse(text));
  if (json === null) return [undefined];
  // Quotes that got past the shell belong to the value, as in the command "/my tools/worker".
  return json === undefined || typeof json === "string" ? [text, list] : [json, text, list];
}

export function settingsAt(file: string, adapters: readonly Adapter[], beforeWrite?: () => void): Settings {
  const withDefaults = (worker: Worker): Worker => {
    const adapter = adapters.find(({ name }) => name === worker.adapter);
    const options = adapter && parseOptions(worker, adapter);
    return { ...worker, ...(options?.success && options.data) };
  };
  const show = (): Config => {
    const config = loadConfig(file, adapters);
    const [first, ...others] = config.workers;
    return { ...config, workers: [withDefaults(first), ...others.map(withDefaults)] };
  };
  return {
    show,
    get(key) {
      const config = show();
      return getProperty(config, showPath(pathOf(key, config, adapters)));
    },
    set(key, text) {
      beforeWrite?.();
      const before = readConfigText(file);
      const config = parseConfigText(file, before);
      const path = pathOf(key, config, adapters);
      // Trouble that was there already must not stop a person from mending the file key by key.
      const { problems: existing } = checkConfig(config, adapters);
      const inTheWay = existing.filter((each) => each.path.length < path.length && isWithin(path, each.path));
      if (inTheWay.length > 0) throw configError(file, inTheWay);
      const old = new Set(existing.map(({ message }) => message));
      const tries = readings(text).map((value) => {
        const edits = modify(before, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } });
        const after = applyEdits(before, edits);
        const problems = checkConfig(parseConfigText(file, after), adapters).problems.filter(
          (problem) => !old.has(problem.message) || isWithin(problem.path, path),
        );
        return { value, after, problems };
      });
      const good = tries.find(({ problems }) => problems.length === 0);
      if (!good) throw configError("nothing was changed", tries[0]?.problems ?? []);
      replaceFile(file, good.after);
      return good.value;
    },
    validate: () =>
      show().workers.flatMap((worker) => {
        const used = workerKeys(adapters.filter(({ name }) => name === worker.adapter));
        const unused = Object.keys(worker).filter((key) => !used.includes(key));
        const { ladder } = worker;
        const needed = 2 * ladder.length - 1;
        const unapproved = worker.fallbacks.filter(({ approved }) => !approved);
        return [
          ...unused.map((key) => `the ${worker.adapter} adapter does not use "${key}"`),
          ...(needed > show().limits.max_attempts
            ? [`no unit reaches ${ladder.at(-1)} unless limits.max_attempts is ${needed} or more`]
            : []),
          ...unapproved.map(
            (each) => `the fallback ${each.model ?? each.worker} is not used until it has "approved": true`,
          ),
        ].map((warning) => `worker ${worker.name}: ${warning}`);
      }),
  };
}
