import { symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { bareEnvironment, CLI, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { marked } from "marked";

const END = "--- end of block ---";

/** A page's `sh` blocks, each with the lines of the `text` block that follows it. */
function stepsOf(markdown) {
  const tokens = marked.lexer(markdown).filter(({ type }) => type !== "space");
  return tokens.flatMap(({ lang, text }, at) =>
    lang === "sh" ? [{ text, shows: tokens[at + 1]?.lang === "text" ? tokens[at + 1].text.split("\n") : [] }] : [],
  );
}

const patternOf = (line) => new RegExp(`^\\s*${line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/ ?…/g, ".*")}$`);

function unprinted(shows, output) {
  const rest = output.split("\n");
  return shows.filter((line) => {
    const at = rest.findIndex((printed) => patternOf(line).test(printed));
    rest.splice(0, at + 1);
    return at < 0;
  });
}

/**
 * Runs a page's `sh` blocks in one shell, as a reader would who has git set up and nothing else. A fault is a command
 * that fails, or a line that the page shows and the block does not print.
 */
export async function followPage(markdown, agent = { bin: undefined, env: {} }) {
  const outside = tempDir();
  const env = bareEnvironment(outside);
  symlinkSync(CLI, join(env.PATH, "flywheel"));
  writeFileSync(join(env.HOME, ".gitconfig"), "[user]\nname = Reader\nemail = reader@example.invalid\n");

  const steps = stepsOf(markdown);
  const script = [
    `exec 2>&1; trap 'echo "failed: $BASH_COMMAND"' ERR`,
    ...steps.flatMap(({ text }) => [text, `echo '${END}'`]),
  ];
  writeFileSync(join(outside, "page.sh"), script.join("\n"));
  const { stdout: output } = await execa("bash", [join(outside, "page.sh")], {
    cwd: env.HOME,
    env: { ...env, ...agent.env, PATH: [agent.bin, env.PATH].filter(Boolean).join(delimiter) },
    extendEnv: false,
    stdin: "ignore",
  });

  const failed = output.match(/^failed: .*/gm) ?? [];
  const printed = output.split(END);
  const missing = steps.flatMap(({ shows }, at) => unprinted(shows, printed[at] ?? ""));
  return { home: env.HOME, output, faults: [...failed, ...missing.map((line) => `not printed: ${line}`)] };
}
