import { createReadStream, existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Context } from "../context.js";
import { mask } from "../secrets.js";

/** One line that holds the text. */
export interface Hit {
  readonly source: "event" | "brief" | "report" | "run";
  readonly task: string;
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

const namesIn = async (dir: string) => (existsSync(dir) ? (await readdir(dir)).sort() : []);

async function filesOf({ layout, ledger }: Context): Promise<Pick<Hit, "source" | "task" | "path">[]> {
  const runs = dirname(layout.run("task", "attempt", "log"));
  const briefs = (await namesIn(layout.briefs)).map((name) => join(layout.briefs, name));
  const owners = new Map(briefs.map((path) => [path, basename(path).replace(/\.\w+$/, "")]));
  for (const { id, brief } of ledger.floor().units()) owners.set(join(layout.root, brief.path), id);
  return [
    ...[...owners].map(([path, task]) => ({ source: "brief" as const, task, path })),
    ...(await namesIn(runs)).flatMap((name) => {
      const [, task, ending] = /^(.+)\.[^.]+\.(log|report\.md)$/.exec(name) ?? [];
      const source = ending === "log" ? ("run" as const) : ("report" as const);
      return task ? { source, task, path: join(runs, name) } : [];
    }),
  ];
}

async function* linesWith(path: string, holds: (text: string) => boolean) {
  const input = createReadStream(path);
  let line = 0;
  try {
    for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      line += 1;
      if (holds(text)) yield { line, text };
    }
  } catch {
    // A file that has gone, or is a folder, holds no text.
  } finally {
    input.destroy();
  }
}

/** The lines of briefs, reports, agents' logs and the ledger that hold some text, in any case. */
export async function* search(context: Context, wanted: string): AsyncGenerator<Hit> {
  const { layout, env } = context;
  const needle = wanted.toLowerCase();
  const holds = (text: string) => text.toLowerCase().includes(needle);
  for (const file of await filesOf(context)) {
    // A ledger may come from elsewhere, and must not have us print any file that it names.
    if (!layout.own(file.path)) continue;
    for await (const { line, text } of linesWith(file.path, holds)) {
      const shown = mask(text, env);
      if (holds(shown)) yield { ...file, path: layout.recorded(file.path), line, text: shown };
    }
  }
  const escaped = JSON.stringify(needle).slice(1, -1);
  for await (const { line, text } of linesWith(layout.ledger, (each) => each.toLowerCase().includes(escaped))) {
    const task = /"task":"([^"]*)"/.exec(text)?.[1] ?? "";
    yield { source: "event", task, path: layout.recorded(layout.ledger), line, text };
  }
}
