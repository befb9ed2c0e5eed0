export { type FactoryRecord, openRecord } from "./open-record.js";
export { type Backup, backupLedger } from "./record/backup.js";
export type { RecordOptions } from "./record/context.js";
export { type Import, importLedger } from "./record/import/import-ledger.js";
export { pullLedger, pushLedger, type RemoteOptions } from "./record/remote.js";
export { restoreLedger, type Transfer } from "./record/restore.js";
