import { basename } from "node:path";
import { span } from "../../draw/line.js";
import { field } from "../../draw/prose.js";
import { reading, table, type View } from "../view.js";

const TABS: Readonly<Record<string, string>> = { brief: "brief", run: "log", report: "story", event: "events" };
const BEFORE = 16;

/** The line from a little before the text that was found, which stands out. */
function excerpt(line: string, wanted: string) {
  const at = line.toLowerCase().indexOf(wanted.toLowerCase());
  if (at === -1) return [span(line)];
  const before = at > 2 * BEFORE ? `…${line.slice(at - BEFORE, at)}` : line.slice(0, at).trimStart();
  return [
    span(before),
    span(line.slice(at, at + wanted.length), { tone: "key", bold: true }),
    span(line.slice(at + wanted.length)),
  ];
}

export const search: View = {
  name: "search",
  aliases: ["s"],
  about: ":s TEXT finds it in briefs, reports, logs and events",
  ...reading("search", (items, { scene }, { page: { subject = "" } }) =>
    table({
      items,
      columns: [
        { name: "IN", key: "S", cell: ({ source }) => source },
        { name: "TASK", key: "N", cell: ({ task }) => task || "-" },
        { name: "WHERE", most: 36, spare: 1, cell: ({ path, line }) => `${basename(path)}:${line}` },
        { name: "TEXT", cell: ({ text }) => excerpt(text, subject) },
      ],
      empty: [`Nothing holds "${subject}".`],
      id: ({ path, line }) => `${path}:${line}`,
      preview: ({ path, line, text }) => [...field("where", `${path}:${line}`), ...field("text", text.trim())],
      open: ({ source, task, path, line, text }) =>
        task && scene.floor.unit(task)
          ? { view: "unit", subject: task, tab: TABS[source] }
          : { view: "detail", subject: `${path}:${line}`, text: [{ text }] },
    }),
  ),
};
