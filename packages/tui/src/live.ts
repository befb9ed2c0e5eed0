// Measuring the width of Unicode text is slow to load, so what needs it has an entry of its own.

export { type LiveView, openLiveView } from "./live-view.js";
export { progressOf } from "./progress.js";
