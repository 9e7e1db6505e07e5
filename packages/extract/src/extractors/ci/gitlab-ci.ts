import type { FactDraft } from "@gromit/fact/contract";
import { getTable, getText, getTexts, getValue, type Table } from "@gromit/text/internal";
import { commandFact } from "../../commands/command-fact.js";
import { createProjectFiles, SCRIPT_INPUTS } from "../../commands/project-files.js";
import { isOtherJob } from "../../commands/script-names.js";
import { createStepReader } from "../../commands/steps.js";
import type { Extractor } from "../../contract.js";
import { readParsed } from "../../formats/parsed.js";
import { parseYaml } from "../../formats/yaml.js";
import { citeKey } from "../manifest-facts.js";

const PIPELINE = /^\.gitlab-ci\.yml$|^\.gitlab(?:-ci|\/ci)\/.*\.ya?ml$/;
const MAX_EXTENDS = 11;

export const gitlabCiExtractor: Extractor = {
  name: "gitlab-ci",
  version: "3",
  inputs: [".gitlab-ci.yml", "{.gitlab-ci,.gitlab/ci}/**/*.{yml,yaml}", ...SCRIPT_INPUTS],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const facts: FactDraft[] = [];
    for (const { path } of context.repo.files.filter((file) => PIPELINE.test(file.path))) {
      const pipeline = await readParsed(context, path, parseYaml);
      if (!pipeline) continue;
      // A name that starts with a dot is a template.
      for (const name of Object.keys(pipeline.value).filter((key) => !key.startsWith("."))) {
        const job = resolve(pipeline.value, name);
        if (!job.script || !checksChanges(job) || [name, getText(job, "stage") ?? ""].some(isOtherJob))
          continue;
        const stated = { name, origin: "ci", evidence: citeKey(pipeline, name, "script") } as const;
        const variables = Object.entries({
          ...getTable(pipeline.value, "variables"),
          ...getTable(job, "variables"),
        });
        // One that the script names is there for the script.
        const named = new Set(JSON.stringify(job).match(/(?<=\$\{?)\w+/g));
        const script = readJobScript(job, pipeline.value);
        for (const step of await createStepReader(project)(
          script,
          ".",
          variables.filter(([key]) => !named.has(key)),
        ))
          facts.push(...commandFact({ ...step, ...stated }));
      }
    }
    return facts;
  },
};

function resolve(pipeline: Table, name: string, seen = new Set<string>()): Table {
  if (seen.has(name) || seen.size > MAX_EXTENDS) return {};
  seen.add(name);
  const job = getTable(pipeline, name);
  const layers = [...getTexts(job, "extends").map((parent) => resolve(pipeline, parent, seen)), job];
  return Object.assign({}, ...layers, {
    variables: Object.assign({}, ...layers.map((each) => getTable(each, "variables"))),
  });
}

function checksChanges(job: Table): boolean {
  const only = getTexts(job, "only");
  const isRare = only.length > 0 && only.every((each) => each === "tags" || each === "schedules");
  return !isRare && job.when !== "manual" && !job.environment && !job.release;
}

/** One shell runs both parts, so a `cd` in the first holds for the second. */
function readJobScript(job: Table, pipeline: Table): string {
  const toLines = (value: unknown): string[] => {
    if (!Array.isArray(value)) return getTexts(value);
    // `!reference [.setup, script]` reaches us as a plain list.
    const referred = value.length === 2 ? getValue(pipeline, ...getTexts(value)) : undefined;
    return referred && referred !== value ? getTexts(referred) : value.flatMap(toLines);
  };
  const before =
    job.before_script ?? getValue(pipeline, "default", "before_script") ?? pipeline.before_script;
  return [
    ...toLines(before).filter((line) => /^(?:cd|mkdir|cmake|export) /.test(line)),
    ...toLines(job.script),
  ]
    .join("\n")
    .replace(/\$(?:\{(\w+)\}|(\w+))/g, (written, braced?: string, bare = "") => {
      const name = braced ?? bare;
      return getText(job, "variables", name) ?? getText(pipeline, "variables", name) ?? written;
    });
}
