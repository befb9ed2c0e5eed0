import { span } from "../../draw/line.js";
import { field, paragraphs } from "../../draw/prose.js";
import { showTasks } from "../actions.js";
import { reading, table, type View } from "../view.js";

export const inbox: View = {
  name: "inbox",
  aliases: ["i"],
  about: "what waits for you, and what settles it",
  ...reading("inbox", (items, { scene }) =>
    table({
      items,
      columns: [
        { name: "UNIT", key: "N", cell: ({ tasks }) => showTasks(tasks) || "(factory)" },
        {
          name: "BLOCKS",
          right: true,
          cell: ({ blocks }) => String(blocks.length),
          order: ({ blocks }) => blocks.length,
        },
        { name: "WHY", cell: ({ reason }) => reason },
      ],
      empty: ["Nothing waits for you."],
      id: ({ tasks, reason }) => `${tasks.join()} ${reason}`,
      tone: () => "waiting",
      tasks: ({ tasks }) => tasks.filter((task) => scene.floor.unit(task)),
      preview: ({ reason, first, command, alternatives }) => [
        ...field("why", reason.replace(/\s+/g, " ")),
        ...field("first", first),
        ...field("run", command, "key"),
        ...alternatives.flatMap((other) => field("or", other)),
      ],
      open: ({ tasks, reason, blocks, evidence, first, command, alternatives, effects = {} }) => ({
        view: "detail",
        subject: showTasks(tasks) || "factory",
        tasks: tasks.filter((task) => scene.floor.unit(task)),
        text: [
          ...field("why", reason, { bold: true }),
          ...field("blocks", blocks.join(", ")),
          ...field("first", first),
          ...field("run", command, "key"),
          ...field("", effects[command], "dim"),
          ...alternatives.flatMap((other) => [...field("or", other), ...field("", effects[other], "dim")]),
          ...evidence.flatMap((line) => paragraphs(line, undefined, [span("│ ", "dim")])),
        ],
      }),
    }),
  ),
};
