import { writeFiles } from "./project.js";

/** Which of `parts` pass all their cases, hidden and shown, at a commit. */
async function passingAt({ kit, dir, git, test }, commit, parts) {
  const copy = `${dir}-judged`;
  git("worktree", "add", "--quiet", "--detach", copy, commit);
  const passing = [];
  for (const part of parts) {
    const path = kit.testPath("hidden", part.id ?? part.file);
    writeFiles(copy, { [path]: kit.testText(part, [...(part.shown ?? []), ...part.hidden]) });
    if ((await test(kit.testCommand(path), copy)).passed) passing.push(part);
  }
  git("worktree", "remove", "--force", copy);
  return passing;
}

/** A unit is right if its own cases hold at its commit, and so do all that held before it. Otherwise `fault` says why not. */
export async function judge(project, landed) {
  let working = project.kit.existing;
  const verdicts = [];
  for (const { task: id, commit } of landed) {
    const task = project.kit.tasks.find((each) => each.id === id);
    // The director may have split a task, and only the task itself has hidden cases.
    if (!task) continue;
    const passing = await passingAt(project, commit, [...working, task]);
    const broken = working.filter((part) => !passing.includes(part)).flatMap(({ names }) => names);
    const faults = [!passing.includes(task) && "fails its hidden tests", broken.length > 0 && `breaks ${broken}`];
    verdicts.push({ task: id, commit, fault: faults.filter(Boolean).join(", and ") });
    working = passing;
  }
  return verdicts;
}
