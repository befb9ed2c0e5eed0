import { type Func, tokensOf } from "@flywheel-factory/ecosystems";
import { type Change, type ChangedFile, ownName, type Parsed, type Version } from "../change.js";
import { without } from "../without.js";

/** A function that the work added or changed. */
export interface Changed {
  readonly file: ChangedFile;
  readonly func: Func;
}

type Source = Parsed & { readonly file: ChangedFile };

/** Each function with what it does itself, apart from the functions in it, which are judged on their own. */
function withEssences({ file, code, functions }: Source, renamed: ReadonlySet<string>) {
  const bodies = new Set(functions.map(({ body }) => body.id()));
  return functions.map((func) => {
    const tokens = tokensOf(code, func.node, (part) => bodies.has(part.id()) && part.id() !== func.body.id());
    return { file, func, essence: tokens.map((token) => (renamed.has(token) ? "" : token)).join(" ") };
  });
}

const namesIn = (sources: readonly Source[]) =>
  new Set(sources.flatMap(({ functions }) => functions.map(({ name }) => ownName(name))));

/** The functions of the product that do something new. One that was only moved, renamed or laid out anew does not. */
export function changedFunctions({ files }: Change): Changed[] {
  const products = files.filter(({ role }) => role === "product");
  const side = (name: "was" | "now"): Source[] =>
    products.flatMap((file) => {
      const parsed = file[name]?.parsed();
      return parsed ? { ...parsed, file } : [];
    });
  const [before, after] = [side("was"), side("now")];
  const [old, fresh] = [namesIn(before), namesIn(after)];
  const gone = [...old].filter((name) => !fresh.has(name));
  const renamed = new Set(gone.length > 0 ? [...gone, ...[...fresh].filter((name) => !old.has(name))] : []);

  const functionsIn = (sources: readonly Source[]) => sources.flatMap((source) => withEssences(source, renamed));
  // Each old function accounts for one new one, so a copy under another name is new.
  const changed = without(functionsIn(after), functionsIn(before), ({ essence }) => essence);
  return changed.filter(({ func }) => func.statements.length > 0);
}

export const isSource = ({ role }: ChangedFile): boolean => !["test", "fixture", "doc"].includes(role);

/** Whether the work changed nothing that runs but tests: only comments, types, layout and docs. */
export function changesNoBehaviour({ files }: Change): boolean {
  const tokens = (version: Version | undefined) => {
    const parsed = version?.parsed();
    return version ? parsed && tokensOf(parsed.code, parsed.root).join("\0") : "";
  };
  return files
    .filter(isSource)
    .every(
      ({ was, now, before, after }) =>
        (!before || !after || before.mode === after.mode) &&
        (was ?? now)?.parsed() !== undefined &&
        tokens(was) === tokens(now),
    );
}
