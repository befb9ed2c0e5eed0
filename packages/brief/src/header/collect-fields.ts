import { type Finding, fatal } from "../finding.js";
import { quote } from "../quote.js";
import { keyLine } from "./key-line.js";
import { type Field, KEYS } from "./keys.js";
import { BULLET, HEADING, type Line } from "./lines.js";
import { unwrap } from "./values.js";

/** Groups a header's lines under their keys. A line that fits nowhere is refused, since it may be half a gate. */
export function collectFields(lines: readonly Line[]): { fields: Field[]; findings: Finding[] } {
  const fields: Field[] = [];
  const findings: Finding[] = [];
  let opener = { indent: 0, bare: false };

  for (const line of lines.filter(({ text }) => text !== "" && !HEADING.test(text))) {
    const key = keyLine(line);
    if (key) {
      const { name, marker, value } = key;
      fields.push({ name, marker, line: line.number, values: [{ text: value, line: line.number }] });
      opener = { indent: line.indent, bare: value === "" };
      continue;
    }
    const field = fields.at(-1);
    const known = field && KEYS.get(field.name);
    // An unknown key is refused once, together with whatever stands under it.
    if (!field || !known) continue;

    const last = field.values.at(-1)?.text;
    const isItem = BULLET.test(line.text);
    const continues = known.list
      ? isItem || opener.bare || line.indent > opener.indent || last?.endsWith(",")
      : isItem && opener.bare;
    if (continues) {
      if (last === "") field.values.pop();
      field.values.push({ text: unwrap(line.text.replace(BULLET, "")), line: line.number });
    } else findings.push(strayLine(line, field));
  }
  return { fields, findings };
}

function strayLine({ text, number }: Line, after: Field): Finding {
  const prose = "prose goes under the # TASK heading";
  if (!after.name.endsWith("gate"))
    return fatal("stray-line", `header line has no key: ${quote(text)}`, `write it as key: value; ${prose}`, number);
  const fix = `keep each command on one gate: line, or put it in a script; ${prose}`;
  return fatal("dropped-gate", `gate continues on another line, which would not run: ${quote(text)}`, fix, number);
}
