// A `command` worker for a small model that cannot call tools: it asks an OpenAI-compatible server for each owned file whole.
// Usage: node whole-files.js URL, with "format": "opencode", in which it reports its tokens.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const { FLYWHEEL_ROLE: role, FLYWHEEL_MODEL: model, FLYWHEEL_ATTEMPT: attempt = "" } = process.env;
const CORRECTION_SHOWN = 900;
/** Lines of a runner's output that tell a model nothing, and differ from run to run. */
const NOISE =
  /^[\s#]*at |^\W*$|^# \w+ \d+$|node:internal|duration_ms|failureType|location:|^TAP |^Ran \d+ test|\/lib\/python/;

const say = (type, part) => console.log(JSON.stringify({ type, sessionID: `whole-files-${process.pid}`, part }));

async function ask(content, stop) {
  const seed = Number(attempt.match(/^c(\d+)/)?.[1] ?? 0);
  const response = await fetch(`${process.argv[2]}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({
      model,
      messages: [{ role: "user", content }],
      stop,
      seed,
      temperature: 0.4,
      max_tokens: 400,
    }),
  });
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  const { choices, usage } = await response.json();
  say("step_start", {});
  say("step_finish", { reason: "stop", tokens: { input: usage.prompt_tokens, output: usage.completion_tokens } });
  return choices[0].message.content;
}

/** The model has no tools and little context, so it is shown only the brief and the start of a correction. */
async function work(prompt) {
  const [, owns] = /^owns: (.+)/m.exec(prompt);
  const sections = prompt.split(/^# (?=TASK: |Earlier attempts$|Correction$|When you report$|Carry on$)/m);
  const section = (title) => sections.find((each) => each.startsWith(title))?.slice(title.length) ?? "";
  const [task, correction] = [section("TASK: "), section("Correction")];
  const said = correction.split("\n").filter((line) => !NOISE.test(line));
  const trouble =
    said.length > 0 ? `The last try was not accepted:\n${said.join("\n").slice(0, CORRECTION_SHOWN)}` : "";
  const paths = owns.replaceAll(" (new)", "").split(", ");
  for (const path of paths) {
    const shown = paths.filter(existsSync).map((each) => `${each} now:\n\`\`\`\n${readFileSync(each, "utf8")}\`\`\``);
    const form = path.endsWith(".js") ? " It is an ES module." : "";
    const request = `Write the whole of ${path}.${form} Reply with one code block and nothing else.`;
    const reply = await ask([task.trim(), trouble, ...shown, request].filter(Boolean).join("\n\n"), ["\n```\n"]);
    const [, code = reply] = /```[^\n]*\n(.*?)(?:```|$)/s.exec(reply) ?? [];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${code.trimEnd()}\n`);
  }
  return `SUMMARY: Writes ${paths.join(" and ")}.`;
}

const prompt = readFileSync(0, "utf8");
say("text", { text: await (role === "worker" ? work(prompt) : ask(prompt)) });
