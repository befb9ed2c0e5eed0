import { statSync } from "node:fs";
import type { Adapter } from "@flywheel-factory/adapters";
import { type JSONVisitor, parse, printParseErrorCode, visit } from "jsonc-parser";
import { FactoryError } from "../basics/error.js";
import { readText } from "../basics/user-file.js";
import { type ConfigProblem, checkConfig } from "./check.js";
import type { Config } from "./schema.js";

const LIMIT = 1024 * 1024;

export function readConfigText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new FactoryError("config", `${path} is missing`, "flywheel init");
  if (stats.size > LIMIT) throw new FactoryError("config", `${path} is over 1 MB`, "move long values into scripts");
  return readText(path);
}

/** A visitor that tells of each key that its object has had before. */
export function onRepeatedKey(tell: (key: string, line: number, column: number) => void): JSONVisitor {
  const open: Set<string>[] = [];
  return {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line, column) {
      if (open.at(-1)?.has(key)) tell(key, line, column);
      open.at(-1)?.add(key);
    },
  };
}

/** Comments and trailing commas are allowed, since people type them. */
export function parseConfigText(path: string, text: string): unknown {
  const refuse = (problem: string, line: number, column: number, fix: string) => {
    throw new FactoryError("config", `${path} ${problem} at line ${line + 1}, column ${column + 1}`, fix);
  };
  const visitor: JSONVisitor = {
    // JSON lets the last one win in silence, and `config set` would change the first.
    ...onRepeatedKey((key, line, column) => refuse(`has "${key}" a second time`, line, column, "keep one of the two")),
    onError(code, _offset, _length, line, column) {
      const what = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      const fix = "correct it, or start again with flywheel init --force";
      refuse(`is not valid JSON: ${what.toLowerCase()}`, line, column, fix);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return parse(text);
}

/** The config as its file has it: not checked, and with no defaults. */
export const readRawConfig = (path: string): unknown => parseConfigText(path, readConfigText(path));

export function configError(path: string, problems: readonly ConfigProblem[]): FactoryError {
  const message = problems.map((problem) => problem.message).join("; ");
  return new FactoryError(
    "config",
    `${path}: ${message}`,
    [...new Set(problems.map(({ fix }) => fix))].join("; ").replaceAll("?;", "?"),
  );
}

export function loadConfig(path: string, adapters: readonly Adapter[]): Config {
  const { config, problems } = checkConfig(readRawConfig(path), adapters);
  if (!config || problems.length > 0) throw configError(path, problems);
  return withDefaultModels(config, adapters);
}

export function withDefaultModels(config: Config, adapters: readonly Adapter[]): Config {
  for (const worker of config.workers)
    worker.model ||= adapters.find(({ name }) => name === worker.adapter)?.defaultModel;
  return config;
}
