import type { FactoryRecord } from "@flywheel-factory/controller/record";

/** The record that a hook should judge by. There is none without a factory, nor for its own agents and gates. */
export async function openOutside(dir: string): Promise<FactoryRecord | undefined> {
  const { openRecord } = await import("@flywheel-factory/controller/record");
  try {
    const record = await openRecord({ dir });
    return record.isInside() ? undefined : record;
  } catch (error) {
    if (Object(error).code === "no-factory") return undefined;
    throw error;
  }
}
