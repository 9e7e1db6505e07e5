import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import {
  getFileName,
  getTable,
  getText,
  getTexts,
  getValue,
  matchAny,
  type Table,
} from "@gromit/text/internal";
import { commandFact } from "../../commands/command-fact.js";
import { createProjectFiles, type ProjectFiles, SCRIPT_INPUTS } from "../../commands/project-files.js";
import { isOtherJob } from "../../commands/script-names.js";
import { createStepReader } from "../../commands/steps.js";
import type { Extractor } from "../../contract.js";
import { type Parsed, readParsed } from "../../formats/parsed.js";
import { parseYaml } from "../../formats/yaml.js";
import { citeKey } from "../manifest-facts.js";
import { createMatrixFillers } from "./matrix.js";

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const WORKSPACE = /\$\{\{ ?github\.workspace ?\}\}/g;
const EXPORTS_TO_LATER_STEPS = /^ *echo "?(\w+)=([^"\n>]{1,200}?)"? >> "?\$\{?GITHUB_ENV/gm;
const VARIABLE = /\$\{\{\s*env\.(\w+)\s*\}\}/g;
const OTHER_EVENTS = matchAny([
  /^(?:release|schedule|create|deployment|discussion|issue)/,
  /^(?:pull_request_target|\w+_dispatch|workflow_run)/,
]);

export const githubActionsExtractor: Extractor = {
  name: "github-actions",
  version: "3",
  inputs: [".github/workflows/*.{yml,yaml}", ...SCRIPT_INPUTS],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const facts: FactDraft[] = [];
    for (const { path } of context.repo.files.filter((file) => WORKFLOW.test(file.path))) {
      const workflow = await readParsed(context, path, parseYaml);
      if (!workflow || !checksChanges(workflow.value) || isOtherJob(getFileName(path))) continue;
      for (const [id, job] of Object.entries(getTable(workflow.value, "jobs"))) {
        if (isOtherJob(id) || isSwitchedOff(job)) continue;
        for (const fillMatrix of createMatrixFillers(job))
          facts.push(...(await jobCommands({ workflow, id, fillMatrix }, project)));
      }
    }
    return facts;
  },
};

/** A workflow that runs only for tags, releases or on a schedule proves no change. */
function checksChanges({ on }: Table): boolean {
  const events = typeof on === "string" || Array.isArray(on) ? getTexts(on) : Object.keys(getTable(on));
  const onlyTags = getValue(on, "push", "tags") && !getValue(on, "push", "branches");
  return (
    events.length === 0 ||
    events.some((event) => !OTHER_EVENTS.test(event) && !(event === "push" && onlyTags))
  );
}

function isSwitchedOff(jobOrStep: unknown): boolean {
  return /^(?:\$\{\{ ?)?false\b(?!.*\|\|)/.test(String(getValue(jobOrStep, "if")));
}

async function jobCommands(
  { workflow, id, fillMatrix }: { workflow: Parsed; id: string; fillMatrix(text: string): string },
  project: ProjectFiles,
): Promise<FactDraft[]> {
  const job = getTable(workflow.value, "jobs", id);
  const steps = Object.values(getTable(job, "steps"));
  const variables = { ...getTable(workflow.value, "env"), ...getTable(job, "env") };
  const fill = (text: string) =>
    fillMatrix(
      text.replace(VARIABLE, (written, name: string) =>
        Object.hasOwn(variables, name) && typeof variables[name] !== "number"
          ? String(variables[name] ?? "")
          : written,
      ),
    );
  const machine = fill(getText(job, "runs-on") ?? "");

  const checkout = steps.find((step) => getText(step, "uses")?.startsWith("actions/checkout"));
  // Its folders are not the repository's.
  if (
    getText(checkout, "with", "path") ||
    /^[\w.-]+\//.test(fill(getText(checkout, "with", "repository") ?? ""))
  )
    return [];
  const exported: Record<string, string> = {};
  const read = createStepReader(project);
  const facts: FactDraft[] = [];

  for (const [index, step] of steps.entries()) {
    const setting = (key: string) =>
      getText(step, key) ??
      getText(job, "defaults", "run", key) ??
      getText(workflow.value, "defaults", "run", key);
    if (!/^(?:ba)?sh\b/.test(setting("shell") ?? "sh") || isSwitchedOff(step)) continue;
    const name =
      fill(getText(step, "name") ?? "")
        .replace(/\$\{\{.*?(?:\}\}|$)/gs, "")
        .trim() || id;
    const evidence = citeKey(workflow, "jobs", id, "steps", index, "run");
    // What runs on Linux, and always, is likeliest to run anywhere.
    const bonus = -Number(/windows|macos/i.test(machine)) - Number(getValue(step, "if") !== undefined);

    for (const [, key = "", value = ""] of getText(step, "run")?.matchAll(EXPORTS_TO_LATER_STEPS) ?? [])
      exported[key] = value;
    const folder = fill(setting("working-directory") ?? ".");
    const toFolder = (value: string) => value.replace(WORKSPACE, posix.relative(folder, ".") || ".");
    // A value from the matrix is one of several, none of which is the usual one.
    const environment = Object.entries({ ...variables, ...exported, ...getTable(step, "env") }).map(
      ([key, value]): [string, unknown] => [key, typeof value === "string" ? toFolder(value) : value],
    );
    for (const found of await read(fill(getText(step, "run") ?? ""), folder, environment)) {
      if (/windows/i.test(machine) && /\\|\.(?:exe|bat|cmd|ps1)\b/.test(found.run)) continue;

      facts.push(...commandFact({ ...found, name, evidence, bonus, origin: "ci" }));
    }
  }
  return facts;
}
