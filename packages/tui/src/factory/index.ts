export { parseHotkeys } from "./hotkeys.js";
export { parseKeys } from "./keys.js";
export { openLookout } from "./lookout.js";
export type { Scene } from "./scene.js";
export { openSession, type Session } from "./session.js";
export { sheetOf } from "./sheet.js";
export { snapshotOf } from "./snapshot.js";
export type { Order, Outcome, Source } from "./source.js";
