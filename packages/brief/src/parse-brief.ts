import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Brief } from "./brief.js";
import { type Finding, fatal, inOrder } from "./finding.js";
import { readHeader } from "./header/keys.js";
import { type Layout, layOut } from "./header/layout.js";
import { takeHiddenGates } from "./hidden-gates.js";
import { lintBody } from "./lint/lint-body.js";
import { checkSize } from "./size-limit.js";
import { titleOf } from "./title.js";

/** Parses a brief or a delta. Faults come back as findings; only a source over 1 MB throws, with a `BriefError`. */
export function parseBrief(source: Uint8Array | string): Brief {
  checkSize(Buffer.byteLength(source), "the brief");
  const bytes = typeof source === "string" ? Buffer.from(source) : source;
  const written = legacyHookDecode(bytes, "utf-8").replace(/\r\n?/g, "\n");
  const layout = layOut(written);
  const { header, findings } = readHeader(layout.fields);
  const notText = checkIsText(written, bytes);
  // Prompts, the ledger and receipts are all made from the header and the text, so neither holds a hidden gate.
  const { text, hidden } = takeHiddenGates(written, layout);
  const shown = hidden.length > 0 ? layOut(text) : layout;
  return {
    header: { ...(shown === layout ? header : readHeader(shown.fields).header), SHA256: hash("sha256", bytes) },
    title: titleOf(shown),
    text,
    ...(hidden.length > 0 && { hidden }),
    sha256: hash("sha256", text),
    // Findings about garbled text would only bury their cause.
    findings: notText
      ? [notText]
      : inOrder([
          ...layout.findings,
          ...nameTheFence(findings, layout),
          ...lintBody(layout, [...header.Gates, ...(header.LiveGates ?? [])]),
        ]),
  };
}

/** Markdown's writers put the header in a code fence, and are then told to add a line that they can see. */
function nameTheFence(findings: readonly Finding[], { fields, body }: Layout): readonly Finding[] {
  const shown = body.find(({ fenced, text }) => fenced && /^gate\b.*:/i.test(text));
  if (fields.length > 0 || !shown) return findings;
  const fix = "take the header out of its code fence, where it counts only as an example";
  return findings.map((finding) => (finding.code === "no-gate" ? { ...finding, fix, line: shown.number } : finding));
}

function checkIsText(text: string, bytes: Uint8Array): Finding | undefined {
  // In valid UTF-8 a replacement character is one that the author wrote.
  const at = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (at < 0) return undefined;
  const line = text.slice(0, at).split("\n").length;
  return fatal("not-text", "not text: the file is binary or in another encoding", "save it as plain UTF-8 text", line);
}
