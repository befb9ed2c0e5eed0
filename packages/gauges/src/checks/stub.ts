import { type Func, type Idioms, kindOf, startOf } from "@flywheel-factory/ecosystems";
import type { Check } from "./check.js";
import { addedSpots, isConstant, nodeAt, type Source, type Spot } from "./spots.js";

const NOT_WRITTEN = /\b(?:not|un)[ _]?(?:yet )?implemented/i;
/** As in "not implemented on Windows". */
const NOT_HERE = /implemented (?:on|for|in|by)\b/i;
const PUT_OFF = /\b(?:todo|fixme|implement (?:me|this|later)|implemented yet|yet implemented)\b|["'`]stub\b/i;
/** A comment that says that the code is still to come. */
const ADMITS = /\b(?:todo|fixme)\W*(?:implement|write|fill|finish|$)|[/#*]\s*(?:placeholder|stub)\b|yet implemented/im;

/** Whether one of a function's paths fails with the word that it is still to be written. */
const putsOff = ({ body }: Func, { raises }: Idioms) =>
  Array.from(body.text().matchAll(new RegExp(PUT_OFF, "gi"))).some(({ index }) => {
    const word = nodeAt(body, startOf(body) + index);
    return [word, ...word.ancestors().slice(0, 6)].some((node) => raises.test(node.text()));
  });

/** How a function fails to do its job, if it does, and whether that may be meant. */
function faultOf(
  { name, node, body, statements }: Func,
  idioms: Idioms,
): [does: string, excusable: boolean] | undefined {
  const [first, second] = statements.map((statement) => statement.text());
  if (second !== undefined) return undefined;
  if (first !== undefined && idioms.raises.test(first)) {
    const isPutOff = PUT_OFF.test(first) || ADMITS.test(body.text().replace(first, ""));
    if (!isPutOff && !NOT_WRITTEN.test(first) && !idioms.unwritten?.test(first)) return undefined;
    // A method may be one that a subclass supplies, or that its interface lets it lack.
    return ["only says that it is not written", !isPutOff && (name.includes(".") || NOT_HERE.test(first))];
  }
  const signature = node.field("parameters")?.text() ?? "";
  const parameters = (signature.match(/[\p{L}_$][\w$]*/gu) ?? []).filter((word) => word !== "self");
  const givesBack = parameters.some((parameter) => first?.replace(/^return |;$/g, "") === parameter);
  if (!givesBack && !statements.every((statement) => isConstant(statement, idioms))) return undefined;
  const whole = node.text();
  const remarks = whole.replace(first ?? "", "").slice(whole.indexOf("("));
  if (/\/[/*]|#|"""/.test(remarks) && ADMITS.test(remarks))
    return ["holds a place for code that is not written", false];
  const isFree = /^[\w$]+$/.test(name) && /^function_(?:declaration|definition|item)$/.test(kindOf(node));
  const ignores = isFree && !givesBack && parameters.length > 0 && !parameters[0]?.startsWith("_");
  return ignores ? ["ignores all that it is given", true] : undefined;
}

const spotsIn = ({ idioms, parsed }: Source): Spot[] =>
  (parsed()?.functions ?? []).flatMap((func) => {
    const [does, excusable = false] =
      faultOf(func, idioms) ?? (putsOff(func, idioms) ? ["says that a part is not written", true] : []);
    if (!does || idioms.isAbstract?.(func.node)) return [];
    const says = (where: string) => `has a stub: ${func.name} ${where} ${does}. Write it, or take it out`;
    return { node: func.node, key: func.name, excusable, says };
  });

/** A function that stands in for one. */
export const stub: Check = { name: "stub", find: (change) => addedSpots(change, spotsIn) };
