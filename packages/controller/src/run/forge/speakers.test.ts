import { expect, test } from "vitest";
import { decisionIn, markOf, speakersOf } from "./speakers.js";

test.each([
  ["approve", { approves: true, why: "" }],
  [" Approve.\r\n\r\nSent from my phone", { approves: true, why: "" }],
  ["reject", { approves: false, why: "" }],
  ["Reject: use the cache\nand test it", { approves: false, why: "use the cache\nand test it" }],
  ["approve it only once the docs are in", undefined],
  ["I would approve", undefined],
  ["> approve\n\nNot yet", undefined],
  ["rejected requests need a log", undefined],
])("%j decides %j", (body, decision) => expect(decisionIn({ body })).toEqual(decision));

test("a mark makes a comment flywheel's only under its own account, whose other comments are a person's", async () => {
  const speakers = speakersOf({ me: async () => "owner", canWrite: async (login) => login === "owner" });
  const [copied, own, said, noise] = [
    { id: "1", author: "stranger", body: markOf("state") },
    { id: "2", author: "owner", body: `${markOf("state")}\napprove` },
    { id: "3", author: "owner", body: `> ${markOf("state")}\n\nYes` },
    { id: "4", author: "stranger", body: "approve" },
  ];
  expect(await speakers.findOwn([copied, own, said, noise], "state")).toBe(own);
  expect(await speakers.trusted([copied, own, said, noise])).toEqual([said]);
});
