import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Adapter } from "@flywheel-factory/adapters";
import type { Factory, FactoryOptions } from "@flywheel-factory/controller";
import type { FactoryRecord } from "@flywheel-factory/controller/record";
import type { Draft } from "@flywheel-factory/ledger";
import { eventLines, plain, safeJson } from "@flywheel-factory/tui";
import { Command, Flags } from "@oclif/core";
import { EXIT } from "./exit-codes.js";
import { fail, misuse, trouble } from "./fail.js";
import type { Catalogue } from "./plugins/catalogue.js";

/** A command is flags, one call to the controller, and a printer. */
export abstract class BaseCommand extends Command {
  static override enableJsonFlag = true;
  static override baseFlags = {
    dir: Flags.string({ summary: "Any folder of the repository", default: ".", helpValue: "DIR" }),
  };

  #catalogue: Promise<Catalogue> | undefined;

  /** The controller is imported on demand, so that help and usage errors answer at once. */
  protected async open(dir: string, options: Omit<FactoryOptions, "dir"> = {}): Promise<Factory> {
    const { openFactory } = await import("@flywheel-factory/controller");
    const { findPlugins } = await import("./plugins/find.js");
    const remote: FactoryOptions["remote"] = async (site) => {
      const { remoteExecutor } = await (await import("./plugins/remote.js")).loadRemote(site.repo.root);
      return remoteExecutor(site, { onNotice: (line) => this.printAside(line) });
    };
    // Opening finds the root and reads no config, so a factory without plugins pays for no second look at git.
    const factory = await openFactory({ dir, remote, ...options });
    if (findPlugins(factory.root).length === 0) return factory;
    const adapters = await this.adapters(dir);
    const forges = (await this.catalogue(dir)).forges.map(({ forge }) => forge);
    return openFactory({ dir, remote, adapters, forges, ...options });
  }

  /** The built-in adapters and the plugins of `dir`, loaded once a command. */
  protected async catalogue(dir: string): Promise<Catalogue> {
    const { catalogueOf } = await import("./plugins/catalogue.js");
    this.#catalogue ??= catalogueOf(dir);
    return this.#catalogue;
  }

  /** The adapters that a config may name. A plugin that failed is reported on stderr. */
  protected async adapters(dir: string): Promise<readonly Adapter[]> {
    const reported = this.#catalogue !== undefined;
    const { adapters, failed } = await this.catalogue(dir);
    if (!reported) this.printAside(...failed.map(({ problem, fix }) => `warning: ${problem}; ${fix}`));
    return adapters;
  }

  /** Opens the record alone, which loads far less. */
  protected async read(dir: string): Promise<FactoryRecord> {
    const { openRecord } = await import("@flywheel-factory/controller/record");
    return openRecord({ dir, onEvent: (event) => this.printEvent(event) });
  }

  /** Opens the factory, and prints each event that this command records. */
  protected openAloud(dir: string): Promise<Factory> {
    return this.open(dir, { onEvent: (event) => this.printEvent(event) });
  }

  /** A path that the user typed: relative to where they are or, if nothing is there, to `--dir`. */
  protected path(given: string, dir: string): string {
    return existsSync(given) ? resolve(given) : resolve(dir, given);
  }

  protected print(...lines: readonly string[]): void {
    for (const line of lines) this.log("%s", plain(line));
  }

  /** Prints text that has lines and tabs of its own, such as a diff. */
  protected printText(text: string): void {
    for (const line of text.split("\n")) this.log("%s", line.replace(/\r$/, "").split("\t").map(plain).join("\t"));
  }

  protected printEvent(event: Draft): void {
    this.print(...eventLines(event));
  }

  protected printAside(...lines: readonly string[]): void {
    for (const line of lines) this.logToStderr("%s", plain(line));
  }

  /** Aborts on the first Ctrl-C, so that work is put away. A second one exits at once, which is as safe as any crash. */
  protected interruption(): AbortSignal {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.on(name, () => {
        if (controller.signal.aborted) process.exit(EXIT.interrupted);
        controller.abort(trouble("interrupted", "interrupted", "run it again"));
      });
    }
    return controller.signal;
  }

  protected override logJson(value: unknown): void {
    console.log(safeJson(value, 2));
  }

  protected override async catch(error: Error): Promise<void> {
    const name = this.id?.replace(":", " ") ?? "";
    const flags = Object.keys({
      ...this.ctor.flags,
      ...this.ctor.baseFlags,
      ...(this.ctor.enableJsonFlag && { json: 1 }),
    });
    const cause = error.name === "AbortError" ? error.cause : error;
    const told = fail(name, Object.hasOwn(error, "oclif") ? misuse(name, error, flags) : cause);
    if (this.jsonEnabled()) this.logJson({ error: told });
  }
}
