import { expect, test } from "vitest";
import { weigh } from "./hearing.js";

const KINDS = { yes: "approve", no: "request-changes", line: "thread" };

/** Each remark is `AUTHOR:WORD`, with a star if it has been heard. */
function hear(words, needsApproval) {
  const remarks = words.split(" ").map((id) => {
    const [author, body] = id.replace(/[*\d]+$/, "").split(":");
    return { id, author, body, kind: KINDS[body] ?? "comment" };
  });
  const heard = remarks.flatMap(({ id }) => (id.endsWith("*") ? id : []));
  return weigh(remarks, { heard, asked: heard.filter((id) => /no|line|reject/.test(id)) }, needsApproval);
}

test.each([
  ["a:hello", false, [], undefined],
  ["a:hello", true, [], "nobody"],
  ["a:yes", true, [], undefined],
  ["a:approve", true, [], undefined],
  ["a:yes*", true, [], "nobody"],
  ["a:no a:line b:reject", false, ["a:no", "a:line", "b:reject"], "a asked"],
  ["a:no* b:yes", false, [], "a asked"],
  ["a:no* a:yes", false, [], undefined],
  ["a:yes a:no*", false, [], "a asked"],
  ["a:line*", false, [], "nobody"],
  ["a:reject* b:yes", false, [], undefined],
])("%s, where an approval is needed: %s", (words, needsApproval, asked, lacks) => {
  const hearing = hear(words, needsApproval);
  expect(hearing.asked.map(({ id }) => id)).toEqual(asked);
  expect(hearing.lacks).toEqual(lacks && expect.stringContaining(lacks));
});
