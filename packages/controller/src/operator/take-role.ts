import type { StaffMember } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import type { RecordContext } from "../record/context.js";

/** Records that a session holds a role from now on, in place of whoever held it, and returns the whole staff. */
export async function takeRole(
  context: RecordContext,
  { role, session, model }: Omit<StaffMember, "since">,
): Promise<readonly StaffMember[]> {
  if (!/^[a-z][a-z0-9-]*$/.test(role)) {
    throw new FactoryError("usage", `"${role}" is not a role`, "use one lower-case word, such as lead or inspector");
  }
  await context.record([{ task: "", kind: "staffed", persona: role, session, model: model || undefined }]);
  return context.ledger.floor().staff;
}
