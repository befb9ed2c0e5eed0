import { type AndOr, type Pipeline, parse, type SyntaxNode } from "unbash";
import { aroundStage, DRAIN_FUNCTIONS, MASKED_FILE } from "./drain.js";

/**
 * Takes the highest status that is no failure, the pipeline's status and those of its stages, and hands the
 * pipeline's on. 141 is SIGPIPE: the reader had seen enough.
 */
const WATCH = [
  "flywheel_stages() { local fine=$1 rc=$2; shift 2",
  'while [ "$rc" = 0 ] && [ $# -gt 1 ]',
  `do [ "$1" -le "$fine" ] || [ "$1" = 141 ] || echo "$1" >> "$${MASKED_FILE}"; shift; done`,
  'return "$rc"; }',
].join("; ");

const isNode = (value: unknown): value is SyntaxNode => typeof value === "object" && value !== null && "type" in value;
const isNegated = ({ prefixes }: Pipeline) => prefixes.some(({ type }) => type === "Negation");

/** The commands of a list that no `|| true` follows. */
function unforgiven({ commands, operators }: AndOr): readonly SyntaxNode[] {
  const forgiver = commands.findLastIndex(
    (node, index) =>
      operators[index - 1] === "||" && node.type === "Command" && /^(true|:)$/.test(node.name?.value ?? ""),
  );
  return commands.slice(forgiver + 1);
}

/** The pipelines whose status can decide the gate's: none that is forgiven, in the background or in a `$(…)`. */
function pipelinesIn(node: SyntaxNode): Pipeline[] {
  if (node.type === "Command" || node.type === "Word" || (node.type === "Statement" && node.background)) return [];
  if (node.type === "AndOr") return unforgiven(node).flatMap(pipelinesIn);
  const own = node.type === "Pipeline" && node.commands.length > 1 ? [node] : [];
  if (node.type === "Pipeline" && isNegated(node)) return own;
  return [...own, ...Object.values(node).flat().filter(isNode).flatMap(pipelinesIn)];
}

/** `tail -f` ends when its pipe closes, and would otherwise wait in silence. It dies of a plain SIGPIPE. */
const watchesItsPipe = (node: SyntaxNode) => node.type === "Command" && node.name?.value === "tail";

/** What to insert in one pipeline, in the order in which it is to be read. */
function editsOf(pipeline: Pipeline, drains: boolean) {
  const stages = pipeline.commands.flatMap((stage, index) => {
    const writer = pipeline.commands[index - 1];
    const { before, after } = aroundStage(stage.pos, writer && !watchesItsPipe(writer) ? writer.pos : undefined);
    // `|&` joins the two streams after the stage's own redirections.
    const joined = pipeline.operators[index] === "|&" ? " 2>&1" : "";
    return [
      { at: stage.pos, text: before },
      { at: stage.end, text: joined + after },
    ];
  });
  return [
    { at: pipeline.pos, text: " { " },
    ...(drains ? stages : []),
    // Under `!` a status of 1 is how grep says that it found nothing.
    { at: pipeline.end, text: `; flywheel_stages ${isNegated(pipeline) ? 1 : 0} "$?" "\${PIPESTATUS[@]}"; } ` },
  ];
}

/**
 * The command, made to report each stage that failed in a pipeline that succeeded. It only watches. `pipefail`
 * would change which branch runs, and turn `! git log | grep -q secret` into a pass when grep finds the word.
 */
export function watchPipes(command: string): string {
  const script = parse(command);
  // Bash will name a syntax error, and an author who reads PIPESTATUS judges the stages.
  if (script.errors?.length || command.includes("PIPESTATUS")) return command;
  // Under `lastpipe` the last stage must stay in the gate's own shell.
  const edits = pipelinesIn(script).flatMap((pipeline) => editsOf(pipeline, !command.includes("lastpipe")));
  if (edits.length === 0) return command;
  const watched = edits
    .sort((a, b) => a.at - b.at)
    .reduceRight((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at), command);
  return `${WATCH}; ${DRAIN_FUNCTIONS}; ${watched}`;
}
