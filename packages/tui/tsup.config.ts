import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  views: "src/views.ts",
  live: "src/live.ts",
  report: "src/report/index.ts",
  factory: "src/factory/index.ts",
  terminal: "src/terminal/index.tsx",
});
