import ts from "typescript";

/** What a function returns, a statement at a time: its return type would merge a shape into one that it extends. */
function returnsIn(node) {
  if (ts.isReturnStatement(node)) return node.expression ? [node.expression] : [];
  return ts.isFunctionLike(node) ? [] : node.getChildren().flatMap(returnsIn);
}

/** The type of what each command prints as JSON, and of a failure, as text. */
export function jsonShapes({ checker, exportsOf }, print, commands) {
  const find = (file, wanted) => exportsOf(`packages/${file}`).find(({ name }) => name === wanted).symbol;
  const resultOf = (type) => checker.getAwaitedType(type.getCallSignatures()[0].getReturnType());
  const named = (file, name) => print(checker.getDeclaredTypeOfSymbol(find(file, name)));
  const loaders = find("cli/src/commands/index.ts", "loaders").valueDeclaration.initializer.properties;

  function returnedBy(id) {
    const loader = loaders.find(({ name }) => name.text === id).initializer;
    const command = resultOf(checker.getTypeAtLocation(loader)).getConstructSignatures()[0].getReturnType();
    const types = returnsIn(command.getProperty("run").valueDeclaration.body)
      .map((expression) => checker.getNonNullableType(checker.getAwaitedType(checker.getTypeAtLocation(expression))))
      .filter(({ flags }) => !(flags & (ts.TypeFlags.Never | ts.TypeFlags.Void)));
    if (types.length === 0)
      throw new Error(`${id} has --json and returns nothing: add it to "own" in ${import.meta.url}`);
    return [...new Set(types.map(print))].join(" | ");
  }

  // These write their JSON themselves.
  const entry = named("ledger/src/index.ts", "Entry");
  const own = {
    receipt: named("controller/src/views/receipt/format.ts", "Receipt"),
    trace: `${entry}[]`,
    watch: entry,
  };
  const shapes = commands
    .filter(({ id, hasJson }) => hasJson || own[id])
    .map(({ id, name }) => `"${name}": ${own[id] ?? returnedBy(id)};`);
  const failure = named("controller/src/index.ts", "Trouble");
  return [`type Failure = { error: ${failure} };`, `type ByCommand = {\n${shapes.join("\n")}\n};`];
}
