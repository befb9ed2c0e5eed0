import { type Code, enclosing, type Insertion, linesBefore, qualified } from "../code.js";
import { endOf, findKinds, kindOf, type Node, partsOf, startOf } from "../parse.js";

export const FUNCTIONS = ["function_declaration", "method_declaration", "func_literal"];

export const statementsOf = (block: Node | null): Node[] => partsOf(partsOf(block)[0]);

/** The type that a method belongs to. */
export const receiverOf = (node: Node) => node.field("receiver")?.find({ rule: { kind: "type_identifier" } });

/** Results that have names, if only blank ones, start as their zero values, so a bare `return` will do. */
function nameResults(result: Node | null): Insertion[] {
  if (!result) return [];
  if (kindOf(result) === "parameter_list")
    return partsOf(result).flatMap((each) => (each.field("name") ? [] : { at: startOf(each), text: "_ " }));
  return [
    { at: startOf(result), text: "(_ " },
    { at: endOf(result), text: ")" },
  ];
}

export const code: Code = {
  grammar: () => "go",
  functions: (root) =>
    findKinds(root, FUNCTIONS).flatMap((node) => {
      const body = node.field("body");
      if (!body || enclosing(node, FUNCTIONS)) return [];
      return {
        name: qualified(receiverOf(node), node.field("name"), node),
        node,
        body,
        statements: statementsOf(body),
      };
    }),
  guard: ({ node }, first, isOn, { text }) => [
    ...nameResults(node.field("result")),
    linesBefore(first, [`if ${isOn} {`, "\treturn", "}"], text),
  ],
  canary: (_, { text }, first, second) => ({
    at: text.length,
    text: `\nfunc Test${second}(t *testing.T) {\n\tt.Fatal("${first}" + "${second}")\n}\n`,
  }),
};
