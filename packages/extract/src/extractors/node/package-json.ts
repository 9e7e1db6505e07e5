import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getFolder, getTable, getText } from "@gromit/text/internal";
import { createProjectFiles, SCRIPT_INPUTS } from "../../commands/project-files.js";
import type { Extractor } from "../../contract.js";
import type { Parsed } from "../../formats/parsed.js";
import { frameworkFacts, readDependencyTable } from "../frameworks.js";
import { citeKey, packageFacts, packageManagerFact, programFact, toolchainFact } from "../manifest-facts.js";
import { ownFiles } from "../own-files.js";
import { chooseManager, MANAGER_INPUTS, type PackageManager, UNSTATED } from "./package-manager.js";
import { listScriptCommands, OTHER_MANIFESTS } from "./script-commands.js";
import { readTaskGraph, TASK_GRAPH_INPUTS } from "./task-graph.js";
import { readManifests } from "./workspaces.js";

export const packageJsonExtractor: Extractor = {
  name: "package-json",
  version: "5",
  inputs: [...SCRIPT_INPUTS, ...MANAGER_INPUTS, ...TASK_GRAPH_INPUTS, `**/{${OTHER_MANIFESTS.join(",")}}`],

  async extract(context) {
    const { repo } = context;
    const project = createProjectFiles(repo);
    const own = new Set(ownFiles(repo, "package.json"));
    const manifests = await readManifests(context);
    const manifestsByFolder = new Map(manifests.map((manifest) => [getFolder(manifest.path), manifest]));
    const graph = await readTaskGraph(context);
    const facts: FactDraft[] = [];
    for (const manifest of manifests) {
      const folder = getFolder(manifest.path);
      const name = getText(manifest.value, "name");
      // A nameless manifest below the root only sets a module type.
      if (name || folder === ".") {
        const identity = { name: name ?? "(unnamed)", description: getText(manifest.value, "description") };
        facts.push(...packageFacts(identity, [citeKey(manifest, "name"), citeKey(manifest, "description")]));
      }
      if (!own.has(manifest.path)) continue;
      const manager = chooseManager(manifest, manifestsByFolder, project);
      facts.push(
        ...toolchain(manifest, manager),
        ...programs(manifest),
        ...(await listScriptCommands(
          manifest,
          { cwd: folder, scripts: getTable(manifest.value, "scripts"), manager, project },
          graph,
        )),
      );
    }
    const names = manifests.map(({ value }) => getText(value, "name"));
    const dependencies = manifests
      .filter(({ path }) => own.has(path))
      .flatMap((manifest) => readDependencyTable(manifest, "dependencies"));
    return [...facts, ...frameworkFacts("node", dependencies, names)];
  },
};

function toolchain(manifest: Parsed, manager: PackageManager): FactDraft[] {
  const node = getText(manifest.value, "engines", "node");
  const version = /@([^+]+)/.exec(getText(manifest.value, "packageManager") ?? "")?.[1];
  return [
    ...toolchainFact(node && `Needs Node ${node}`, citeKey(manifest, "engines", "node")),
    ...(manager === UNSTATED
      ? []
      : packageManagerFact(
          manager.name,
          citeKey(manifest, "packageManager"),
          `${manager.name} ${version ?? ""}`,
        )),
  ];
}

function programs(manifest: Parsed): FactDraft[] {
  const { bin } = manifest.value;
  const table =
    typeof bin === "string" ? { [getFileName(getText(manifest.value, "name") ?? bin)]: bin } : getTable(bin);
  return Object.entries(table).map(([name, file]) =>
    programFact(name, posix.join(getFolder(manifest.path), String(file)), citeKey(manifest, "bin")),
  );
}
