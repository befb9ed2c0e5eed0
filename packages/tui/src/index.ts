export { eventLines } from "./event-lines.js";
export { newsLines } from "./news-lines.js";
export { plain, safeJson } from "./text.js";
