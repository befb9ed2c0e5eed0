// Writes out types as the compiler resolves them. A declaration file would not do: it gives a schema's type as
// `z.infer<...>`, and a command's result is declared nowhere.
import { relative } from "node:path";
import ts from "typescript";

const { SignatureKind, SymbolFlags, TypeFlags } = ts;

/** The package and file that declare a symbol, if it is ours. */
export function homeOf(symbol) {
  const path = relative(".", symbol?.declarations?.[0]?.getSourceFile().fileName ?? ".");
  const [, folder, file] = /^packages\/([^/]+)\/src\/(.*)\.tsx?$/.exec(path) ?? [];
  return folder && { folder, file };
}

const isTagged = (node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "internal");

/** A member is not promised if it, or the interface that declares it, is tagged `@internal`. */
const isInternal = ({ declarations = [] }) => declarations.some((node) => isTagged(node) || isTagged(node.parent));

/** `refer(symbol)` gives the text that stands for one of our named types. */
export function typePrinter({ checker, exported }, refer) {
  const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
  const isInterface = (type) =>
    type.flags & TypeFlags.Object && type.symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface);

  // The compiler forgets the name of an alias such as `z.infer<typeof config>` or `Draft["kind"]`.
  const forgotten = new Map();
  for (const symbol of exported) {
    const type = symbol.flags & SymbolFlags.TypeAlias && checker.getDeclaredTypeOfSymbol(symbol);
    if (
      !type ||
      symbol.declarations[0].typeParameters ||
      !(type.flags & TypeFlags.StructuredType) ||
      isList(type) ||
      isInterface(type)
    )
      continue;
    forgotten.set(type, symbol);
    const { typeName, typeArguments } = symbol.declarations[0].type;
    if (typeName?.getText() === "Readonly") forgotten.set(checker.getTypeFromTypeNode(typeArguments[0]), symbol);
  }

  const angled = (texts) => (texts.length > 0 ? `<${texts.join(", ")}>` : "");

  /** An argument that is its parameter's default is left out. */
  function applied(name, args = [], parameters = []) {
    const given = args.findLastIndex((arg, at) => arg !== parameters[at]?.getDefault()) + 1;
    return name + angled(args.slice(0, given).map(print));
  }

  function byName(type) {
    const alias = type.aliasSymbol;
    if (homeOf(alias))
      return applied(refer(alias), type.aliasTypeArguments, checker.getDeclaredTypeOfSymbol(alias).aliasTypeArguments);
    if (forgotten.has(type)) return refer(forgotten.get(type));
    if (alias && type.flags & TypeFlags.Instantiable) return applied(alias.name, type.aliasTypeArguments);
    return isInterface(type) && !isList(type) ? instance(type) : undefined;
  }

  function instance(type) {
    const { symbol } = type;
    const parameters = type.target?.typeParameters;
    const args = parameters && checker.getTypeArguments(type).slice(0, parameters.length);
    return applied(homeOf(symbol) ? refer(symbol) : symbol.name, args, parameters);
  }

  /** Sorted, because the compiler's order is that in which it met them. */
  function alternatives(type) {
    const parts = (type.origin?.isUnion() ? type.origin : type).types;
    const texts = new Set(parts.map((part) => `(${print(part)})`));
    if (texts.has("(true)") && texts.delete("(false)") && texts.delete("(true)")) texts.add("(boolean)");
    const rank = (text) => (/^\((null|undefined)\)$/.test(text) ? 1 : 0);
    return [...texts].sort().sort((a, b) => rank(a) - rank(b));
  }

  function optional(type) {
    if (!type.isUnion() || byName(type)) return print(type);
    return alternatives(type)
      .filter((text) => text !== "(undefined)")
      .join(" | ");
  }

  function typeParameter(type) {
    const [constraint, fallback] = [type.getConstraint(), type.getDefault()];
    return `${type.symbol.name}${constraint ? ` extends ${print(constraint)}` : ""}${fallback ? ` = ${print(fallback)}` : ""}`;
  }

  function parameters(signature) {
    const texts = checker.getExpandedParameters(signature)[0].map((symbol) => {
      const [type, node] = [checker.getTypeOfSymbol(symbol), symbol.valueDeclaration];
      const name = symbol.name.replace(/^(__|args_)\d+$/, "options");
      const isOptional = node
        ? checker.isOptionalParameter(node)
        : symbol.links.checkFlags & ts.CheckFlags.OptionalParameter;
      return isOptional ? `${name}?: ${optional(type)}` : `${node?.dotDotDotToken ? "..." : ""}${name}: ${print(type)}`;
    });
    return `${angled((signature.typeParameters ?? []).map(typeParameter))}(${texts.join(", ")})`;
  }

  function returned(signature) {
    const { parameterName, type } = checker.getTypePredicateOfSignature(signature) ?? {};
    return type ? `${parameterName} is ${print(type)}` : print(signature.getReturnType());
  }

  const call = (signature) => `${parameters(signature)}: ${returned(signature)}`;

  function property(symbol) {
    const type = checker.getTypeOfSymbol(symbol);
    const name = /^[\w$]+$/.test(symbol.name) ? symbol.name : JSON.stringify(symbol.name);
    if (!(symbol.flags & SymbolFlags.Optional)) return `${name}: ${print(type)}`;
    return type.flags & TypeFlags.Undefined ? [] : `${name}?: ${optional(type)}`;
  }

  const members = (type, keep = () => true) => [
    ...type.getCallSignatures().map(call),
    ...checker.getIndexInfosOfType(type).map((index) => `[key: ${print(index.keyType)}]: ${print(index.type)}`),
    ...type
      .getProperties()
      .filter((symbol) => keep(symbol) && !isInternal(symbol))
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap(property),
  ];

  function structure(type) {
    if (type.flags & TypeFlags.Boolean) return "boolean";
    if (type.isUnion() && !type.origin?.isIntersection()) return alternatives(type).join(" | ");
    if (type.isUnionOrIntersection()) return (type.origin ?? type).types.map((part) => `(${print(part)})`).join(" & ");
    if (isList(type)) {
      const items = checker.getTypeArguments(type).map(print);
      if (checker.isArrayType(type)) return `${type.symbol.name === "Array" ? "" : "readonly "}(${items[0]})[]`;
      const rest = (item, at) => (type.target.elementFlags[at] & ts.ElementFlags.Rest ? `...(${item})[]` : item);
      return `[${items.map(rest).join(", ")}]`;
    }
    if (isInterface(type) && !homeOf(type.symbol)) return instance(type);
    if (!(type.flags & TypeFlags.Object)) return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
    const [only, ...overloads] = type.getCallSignatures();
    if (only && overloads.length === 0 && type.getProperties().length === 0)
      return `${parameters(only)} => ${returned(only)}`;
    return `{ ${members(type).join("; ")} }`;
  }

  const print = (type) => byName(type) ?? structure(type);

  /** A generic alias resolves to nothing until it has arguments, so it is given as it was written. */
  function asWritten(node) {
    const symbol = ts.isIdentifier(node) && ts.isTypeReferenceNode(node.parent) && checker.getSymbolAtLocation(node);
    const target = symbol && (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
    if (homeOf(target || undefined) && !(target.flags & SymbolFlags.TypeParameter)) return refer(target);
    const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
    return children.length > 0 ? children.map(asWritten).join(" ") : node.getText();
  }

  /** The declaration of a type, class, function or constant, under `name`. */
  function declare(symbol, name) {
    const [node] = symbol.declarations;
    if (symbol.flags & SymbolFlags.Type) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      const head =
        name + angled((node.typeParameters ?? []).map((each) => typeParameter(checker.getTypeAtLocation(each))));
      if (!(symbol.flags & SymbolFlags.Class))
        return `type ${head} = ${ts.isTypeAliasDeclaration(node) && node.typeParameters ? asWritten(node.type) : structure(type)};`;
      const constructors = checker.getSignaturesOfType(checker.getTypeOfSymbol(symbol), SignatureKind.Construct);
      const body = [...constructors.map((each) => `constructor${parameters(each)}`), ...members(type, homeOf)];
      const bases = type.getBaseTypes().map((base) => ` extends ${print(base)}`);
      return `class ${head}${bases} { ${body.join("; ")} }`;
    }
    const type = checker.getTypeOfSymbol(symbol);
    if (type.getCallSignatures().length === 0 || byName(type)) return `const ${name}: ${print(type)};`;
    return type
      .getCallSignatures()
      .map((each) => `function ${name}${call(each)};`)
      .join("\n");
  }

  return { print, declare };
}
