import { posix } from "node:path";
import type { CommandKind, FactDraft } from "@gromit/fact/contract";
import {
  foldersAbove,
  getFileName,
  getFolder,
  getTable,
  getText,
  getTexts,
  getValue,
  shellQuote,
} from "@gromit/text/internal";
import { commandFact } from "../../commands/command-fact.js";
import { checkedBy } from "../../commands/ecosystems.js";
import { findEffects } from "../../commands/effects.js";
import { createProjectFiles, type ProjectFiles, SCRIPT_INPUTS } from "../../commands/project-files.js";
import { kindByName } from "../../commands/script-names.js";
import { type Effects, NEVER_OFFERED } from "../../commands/tools.js";
import type { Extractor } from "../../contract.js";
import { parseJson } from "../../formats/json.js";
import { type Parsed, readParsed } from "../../formats/parsed.js";
import { citeKey, packageFacts } from "../manifest-facts.js";
import { chooseManager, MANAGER_INPUTS } from "./package-manager.js";
import { listRunOnceOptions } from "./script-commands.js";

const EXECUTORS: readonly (readonly [RegExp, CommandKind])[] = [
  [/:(?:jest|test|unit-test|karma|cypress|playwright)$/, "test"],
  [/:(?:lint|eslint)$/, "lint"],
  [/:(?:build|tsc|swc|esbuild|webpack|rollup|package|application|browser)$/, "build"],
];

/** A plugin gives a target to each project that has its tool's configuration. */
const PLUGINS = [
  { plugin: "@nx/jest/plugin", config: /^jest\.config\./, option: "targetName", usualName: "test" },
  {
    plugin: "@nx/vite/plugin",
    config: /^vite(?:st)?\.config\./,
    option: "testTargetName",
    usualName: "test",
  },
  { plugin: "@nx/vitest", config: /^vite(?:st)?\.config\./, option: "testTargetName", usualName: "test" },
  {
    plugin: "@nx/playwright/plugin",
    config: /^playwright\.config\./,
    option: "targetName",
    usualName: "e2e",
  },
];

/** The projects of an Nx workspace, which have their targets in project.json. */
export const nxExtractor: Extractor = {
  name: "nx",
  version: "2",
  inputs: ["**/{nx,project}.json", ...SCRIPT_INPUTS, ...MANAGER_INPUTS],

  async extract(context) {
    const files = createProjectFiles(context.repo);
    const facts: FactDraft[] = [];
    for (const path of files.paths.filter((each) => getFileName(each) === "project.json")) {
      const root = foldersAbove(path).find((folder) => files.has(folder, "nx.json"));
      const project = root && (await readParsed(context, path, parseJson));
      const manifest =
        project && (await readParsed({ repo: context.repo }, posix.join(root, "package.json"), parseJson));
      if (!manifest) continue;
      const workspace = await files.readFirst(root, ["nx.json"], parseJson);
      const { execFromRoot } = chooseManager(manifest, new Map([[root, manifest]]), files);
      const cwd = getFolder(path);
      const name = getText(project.value, "name") ?? getFileName(cwd);
      if (!files.has(cwd, "package.json")) facts.push(...packageFacts({ name }, [citeKey(project, "name")]));

      const targets = await listTargets(project, { workspace, root, files });
      for (const [target, own] of targets) {
        const settings = getValue(project.value, "targets", target);
        const before = getTexts(
          [settings, getValue(workspace, "targetDefaults", target)].map((each) =>
            getValue(each, "dependsOn"),
          ),
        );
        const effects = [
          ...own,
          ...before
            .flatMap((each) => targets.get(each) ?? [])
            .filter((effect) => NEVER_OFFERED.includes(effect)),
        ];
        const run = [
          execFromRoot,
          "nx run",
          shellQuote(`${name}:${target}`),
          ...listRunOnceOptions(readScript(settings)),
        ].join(" ");
        const evidence = citeKey(project, "targets", target);
        facts.push(...commandFact({ name: target, run, cwd, origin: "script", effects, evidence }));
      }
    }
    return facts;
  },
};

async function listTargets(
  project: Parsed,
  { workspace, root, files }: { workspace: unknown; root: string; files: ProjectFiles },
): Promise<Map<string, Effects>> {
  const targets = new Map<string, Effects>();
  const plugins = Object.values(getTable(workspace, "plugins"));
  for (const { plugin, config, option, usualName } of PLUGINS) {
    const listed = plugins.find((each) => (getText(each) ?? getText(each, "plugin")) === plugin);
    if (listed && files.listFolder(getFolder(project.path)).some((name) => config.test(name)))
      targets.set(getText(listed, "options", option) ?? usualName, ["test", ...checkedBy("jest")]);
  }

  for (const [name, target] of Object.entries(getTable(project.value, "targets"))) {
    const executor = getText(target, "executor") ?? getText(workspace, "targetDefaults", name, "executor");
    const script = readScript(target);
    const kind = executor ? EXECUTORS.find(([pattern]) => pattern.test(executor))?.[1] : kindByName(name);
    if (getValue(target, "options", "watch") === true) targets.delete(name);
    else if (script)
      targets.set(name, await findEffects([script, ...listRunOnceOptions(script)].join(" "), files, root));
    else if (kind) targets.set(name, [kind]);
  }
  return targets;
}

function readScript(target: unknown): string {
  const options = getValue(target, "options");
  return getTexts([
    getValue(target, "command"),
    getValue(options, "command"),
    getValue(options, "commands"),
  ]).join("\n");
}
