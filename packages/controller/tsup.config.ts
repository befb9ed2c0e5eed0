import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  fleet: "src/fleet.ts",
  internal: "src/internal.ts",
  record: "src/record.ts",
});
