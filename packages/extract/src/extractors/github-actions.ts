import type { FactDraft } from "@gromit/fact/contract";
import { commandFact } from "../commands/command-fact.js";
import { effectsOf } from "../commands/effects.js";
import {
  createProjectFiles,
  enterFolder,
  type ProjectFiles,
  SCRIPT_INPUTS,
} from "../commands/project-files.js";
import type { Extractor } from "../contract.js";
import { type Parsed, readParsed, type Table, tableAt, textAt, textsAt, valueAt } from "../formats/parsed.js";
import { splitShell } from "../formats/shell.js";
import { parseYaml } from "../formats/yaml.js";
import { keyIn } from "./manifest-facts.js";

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const OTHER_EVENTS =
  /^(?:release|schedule|create|deployment|discussion|issue|pull_request_target|\w+_dispatch|workflow_run)/;

export const githubActionsExtractor: Extractor = {
  name: "github-actions",
  version: "1",
  inputs: [".github/workflows/*.{yml,yaml}", "**/bin/*", ...SCRIPT_INPUTS],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const facts: FactDraft[] = [];
    for (const { path } of context.repo.files.filter((file) => WORKFLOW.test(file.path))) {
      const workflow = await readParsed(context, path, parseYaml);
      if (!workflow || !checksChanges(workflow.value)) continue;
      for (const job of Object.keys(tableAt(workflow.value, "jobs")))
        facts.push(...(await jobCommands(workflow, job, project)));
    }
    return facts;
  },
};

/** A workflow that runs only for tags, releases or on a schedule proves no change. */
function checksChanges({ on }: Table): boolean {
  const events = typeof on === "string" || Array.isArray(on) ? textsAt(on) : Object.keys(tableAt(on));
  const onlyTags = valueAt(on, "push", "tags") && !valueAt(on, "push", "branches");
  return (
    events.length === 0 ||
    events.some((event) => !OTHER_EVENTS.test(event) && !(event === "push" && onlyTags))
  );
}

async function jobCommands(workflow: Parsed, id: string, project: ProjectFiles): Promise<FactDraft[]> {
  const job = tableAt(workflow.value, "jobs", id);
  const onWindows = textAt(job, "runs-on")?.startsWith("windows");
  const facts: FactDraft[] = [];

  for (const [index, step] of Object.values(tableAt(job, "steps")).entries()) {
    const setting = (key: string) =>
      textAt(step, key) ??
      textAt(job, "defaults", "run", key) ??
      textAt(workflow.value, "defaults", "run", key);
    if (!/^(?:ba)?sh\b/.test(setting("shell") ?? "sh")) continue;
    let cwd = enterFolder(".", setting("working-directory") ?? ".");

    for (const { words, written, dynamic } of splitShell(textAt(step, "run") ?? "")) {
      if (cwd === undefined) break;
      if (words[0] === "cd") cwd = enterFolder(cwd, words[1] ?? "~");
      if (dynamic || cwd === undefined) continue;
      const run = written.join(" ");
      if (onWindows && /\\|\.(?:exe|bat|cmd|ps1)\b/.test(run)) continue;
      // An earlier step downloaded it, so a checkout doesn't have it.
      if (/^(?:\.\/)?bin\/[^/]+$/.test(words[0] ?? "") && !project.has(cwd, words[0] ?? "")) continue;
      const effects = await effectsOf(run, project, cwd);
      const name =
        textAt(step, "name")
          ?.replace(/\$\{\{.*?\}\}/g, "")
          .trim() || id;
      const evidence = keyIn(workflow, "jobs", id, "steps", index, "run");
      facts.push(
        ...commandFact({ name, run, cwd, effects, evidence, origin: "ci", bonus: onWindows ? -1 : 0 }),
      );
    }
  }
  return facts;
}
