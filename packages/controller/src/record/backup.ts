import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { openLedger } from "@flywheel-factory/ledger";
import { FORMAT } from "@flywheel-factory/ledger/internal";
import { orNothing } from "@flywheel-factory/text";
import { isWithin } from "@flywheel-factory/workcell/internal";
import { FactoryError } from "../basics/error.js";
import { type RecordOptions, requireRecord } from "./context.js";
import { diverged } from "./restore.js";

const MANIFEST = "flywheel-backup.json";

/** What a backup holds; it is also written to `flywheel-backup.json`. */
export interface Backup {
  readonly path: string;
  readonly format: number;
  readonly id: string;
  readonly created_at: string;
  readonly records: number;
  readonly bytes: number;
  /** The hash of its last line. */
  readonly hash: string;
}

/** Copies the ledger, the config and the briefs to a folder. An earlier backup there is brought up to date. */
export async function backupLedger(options: RecordOptions & { readonly to: string }): Promise<Backup> {
  const { dir, layout, ledger, now } = await requireRecord(options);
  const path = resolve(dir, options.to);
  const name = basename(layout.ledger);
  if (isWithin(path, layout.home)) {
    throw new FactoryError("usage", `${path} would be lost with the ledger`, "choose a folder outside .flywheel/");
  }
  if (existsSync(path) && !existsSync(join(path, name)) && !isEmptyFolder(path)) {
    throw new FactoryError("usage", `${path} is there already, and is no backup`, "name a new or empty folder");
  }

  const { id } = ledger.floor();
  const { bytes, to } = await ledger.copy();
  mkdirSync(path, { recursive: true });
  const copy = openLedger(join(path, name));
  if ((await copy.adopt(bytes)).result === "diverged")
    throw diverged(`the backup at ${path}`, "both are as they were", "back up to another folder");
  for (const own of [layout.config, layout.briefs].filter((each) => existsSync(each))) {
    cpSync(own, join(path, basename(own)), { recursive: true });
  }
  const backup = {
    path,
    format: FORMAT,
    id,
    created_at: now().toISOString(),
    records: to.seq,
    bytes: to.offset,
    hash: to.hash,
  };
  writeFileSync(join(path, MANIFEST), `${JSON.stringify({ ...backup, path: undefined }, null, 2)}\n`);
  return backup;
}

const isEmptyFolder = (path: string) => orNothing(() => readdirSync(path))?.length === 0;
