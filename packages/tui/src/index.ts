export { driveLines } from "./drive-lines.js";
export { eventLines } from "./event-lines.js";
export { newsLines } from "./news-lines.js";
export { plain, plural, safeJson, short, showSpend } from "./text.js";
