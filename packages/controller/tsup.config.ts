import { library } from "../../tsup.base.js";

export default library({ index: "src/index.ts", internal: "src/internal.ts", record: "src/record/index.ts" });
