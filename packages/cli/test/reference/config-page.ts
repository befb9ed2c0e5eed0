import { configJsonSchema } from "@flywheel-factory/controller";
import { table } from "./markdown.js";

/** The keys that have a section each, in order, with what it says first. The rest share the last table. */
const SECTIONS = {
  workers:
    "A list of one or more. The first is used unless a line or `run --worker` names another. A worker's other keys are its [adapter's](adapters.md); one of another adapter may stay, and `config validate` warns of it. See also [Choosing models](budgets.md#choosing-models).",
  lines:
    "A list of product lines. A unit is on the one that its `line:` names, or else on the first whose `owns` cover all of its own. A correction stays with the worker that began the unit.",
  integration: "See [Landing](drive.md#landing).",
  worktree: "See [Cells](ecosystems.md#cells).",
  gates: "See [Gates and checks](gates.md).",
  limits: "See [Cost and models](budgets.md) and [Running unattended](unattended.md).",
  sandbox: "See [Security](security.md).",
  staffing: "Each role is `{worker, model}`, and `{}` is the first worker.",
  flywheel: "See [The director](review.md#the-director).",
  review: "See [The reviewer](review.md#the-reviewer).",
  audit: "See [The auditor](review.md#the-auditor).",
  ship: "See [Working with a team](team.md).",
  controller: "See [Running unattended](unattended.md#the-controller) and [Being told](morning.md#being-told).",
  remote: "See [More machines](unattended.md#more-machines).",
  feedback: "See [Learnings](review.md#learnings).",
};

/** The keys under `schema`, down to those that have a description or no keys of their own. */
export function configKeys(schema = configJsonSchema(), prefix = "") {
  return Object.entries(schema.properties).flatMap(([name, property]) => {
    const key = `${prefix}${name}`;
    if (!property.description && property.properties) return configKeys(property, `${key}.`);
    if (!property.description && property.items?.properties) return configKeys(property.items, `${key}[].`);
    return [{ ...property, key, required: schema.required?.includes(name) }];
  });
}

const code = (value) => `\`${JSON.stringify(value)}\``;

function rowOf({ key, required, default: usual, description, enum: choices }) {
  const listed = usual?.length > 0 && Array.isArray(usual) && usual.map((each) => `\`${each}\``).join(", ");
  const first = usual === undefined ? (required ? "required" : "none") : listed ? "as listed" : code(usual);
  const meaning = [description, choices && `One of ${choices.map(code).join(", ")}`, listed];
  return [`\`${key.replace(/^\w+\[\]\./, "")}\``, first, meaning.filter(Boolean).join(listed ? ": " : ". ")];
}

/** Every key of the config, with its default and its meaning. */
export function configReference() {
  const bySection = {};
  for (const each of configKeys().filter(({ description }) => description)) {
    const [top] = each.key.split(/[.[]/);
    const section = Object.hasOwn(SECTIONS, top) ? top : "";
    bySection[section] = [...(bySection[section] ?? []), each];
  }
  const tableOf = (section) => table(["Key", "Default", "Meaning"], bySection[section].map(rowOf));
  return [
    ...Object.entries(SECTIONS).flatMap(([top, intro]) => [`## \`${top}\``, intro, tableOf(top)]),
    "## Other keys",
    "See [Prices](budgets.md#prices), [the saving](morning.md#metrics) and [the checks](gates.md).",
    tableOf(""),
  ].join("\n\n");
}
