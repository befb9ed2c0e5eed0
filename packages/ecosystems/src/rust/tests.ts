import type { Language } from "../language.js";
import { blanker, closing } from "../scan.js";

/** Blanks the comments and strings of Rust. A lifetime is no string. */
export const blankRust = blanker(
  /\/\/.*|\/\*[\s\S]*?\*\//,
  /\bb?r(?<fence>#*)"[\s\S]*?"\k<fence>|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'/,
);

/** Any number of attributes, as an expression's source. */
export const ATTRIBUTES = /(?:#\[(?:[^[\]]|\[[^[\]]*\])*\]\s*)*/.source;

const CARGO_KEYS = [
  ["test"],
  ["profile", "test"],
  ["package", "autotests"],
  ["lib", "test"],
  ["lib", "doctest"],
  ["lib", "harness"],
  ["workspace", "default-members"],
];

export const tests: Language = {
  sources: ["**/*.rs"],
  tests: ["**/tests/*.rs", "**/tests.rs", "**/*_{test,tests}.rs"],
  // biome-ignore format: a table
  tools: [
    { kind: "runner", commands: ["cargo"], configs: [".cargo/config{,.toml}", ".config/nextest.toml"], keys: { "Cargo.toml": CARGO_KEYS } },
    { kind: "checker", commands: ["clippy"], configs: ["{,.}clippy.toml"], keys: { "Cargo.toml": [["lints"], ["workspace", "lints"]] } },
    { kind: "checker", commands: ["fmt", "rustfmt"], configs: ["{,.}rustfmt.toml"] },
  ],
  syntax: {
    blank: blankRust,
    block: new RegExp(String.raw`${ATTRIBUTES}\b(?:pub\S* +)?(?:async +)?(?:fn|mod) +(?<name>\w+)(?!\w|\s*;)`, "dg"),
    extent: (code, from, to) => [from, closing(code, to, "{}")],
    isCase: new RegExp(String.raw`^${ATTRIBUTES}#\[(?:\w+::)*(?:test|rstest|test_case)\b`),
    skip: /#\[(?:ignore|should_panic)\b|#\[cfg_attr\([^\]]*\bignore\b|#!?\[cfg\((?!test\))[^\]]*/g,
  },
};
