import { library } from "../../tsup.base.js";

export default library([
  "src/index.ts",
  "src/internal.ts",
  "src/chain/index.ts",
  "src/import/index.ts",
  "src/metrics/index.ts",
  "src/schema.ts",
]);
