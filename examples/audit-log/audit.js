import { openChain } from "@flywheel-factory/ledger/chain";

const [command, ...words] = process.argv.slice(2);

try {
  const log = openChain("audit.jsonl", { create: command === "add" });
  if (command === "add" && words.length > 1) {
    const [user, ...action] = words;
    await log.append([{ user, action: action.join(" ") }]);
  } else if (command === "list") {
    for (const { seq, ts, user, action } of log.stream()) console.log(seq, ts, JSON.stringify({ user, action }));
  } else if (command === "verify") {
    const { seq, offset, hash } = await log.verify();
    // Whole links do not show a cut tail or a rewritten file. A position that was kept elsewhere does.
    if (words[0] && !log.holds(JSON.parse(words[0]))) throw new Error("the log no longer has what it had at that seal");
    console.log(JSON.stringify({ seq, offset, hash }));
  } else {
    throw new Error("usage: audit.js add USER ACTION | list | verify [SEAL]");
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
