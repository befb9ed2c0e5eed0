import type { MergeAnswer, MergeMethod } from "../contract.js";
import { onStatus } from "../error.js";

/** Tries each method in turn, until the server takes one or refuses for a reason other than the method. */
export async function tryMethods(
  methods: readonly MergeMethod[],
  merge: (method: MergeMethod) => Promise<unknown>,
  said: Readonly<Record<"wrongMethod" | "later" | "review", RegExp>>,
): Promise<MergeAnswer> {
  let why = "no way to merge is allowed";
  for (const method of methods) {
    const refusal = await merge(method).then(
      () => undefined,
      onStatus([403, 404, 405, 409, 422], ({ message }) => message),
    );
    if (refusal === undefined) return { kind: "merged" };
    why = refusal;
    if (!said.wrongMethod.test(why)) break;
  }
  return { kind: said.later.test(why) ? "later" : said.review.test(why) ? "review" : "refused", why };
}
