// The entry of dist/terminal.mjs. Ink is slow to load and awaits at its top level, so it is kept out of the bundle.
export { present } from "@flywheel-factory/tui/terminal";
