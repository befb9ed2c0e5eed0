import { blanker } from "../scan.js";

/** Blanks the comments and strings of Rust. A lifetime is no string. */
export const blankRust = blanker(
  /\/\/.*|\/\*[\s\S]*?\*\//,
  /\bb?r(?<fence>#*)"[\s\S]*?"\k<fence>|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'/,
);

/** Any number of attributes, as an expression's source. */
export const ATTRIBUTES = /(?:#\[(?:[^[\]]|\[[^[\]]*\])*\]\s*)*/.source;
