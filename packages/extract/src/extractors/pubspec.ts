import type { FactDraft } from "@gromit/fact/contract";
import { foldersAbove, getText, getValue } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import { createProjectFiles } from "../commands/project-files.js";
import type { Extractor } from "../contract.js";
import { readParsed } from "../formats/parsed.js";
import { parseYaml } from "../formats/yaml.js";
import { frameworkFacts, readDependencyTable } from "./frameworks.js";
import { citeKey, packageFacts, packageManagerFact, toolchainFact } from "./manifest-facts.js";
import { ownFiles } from "./own-files.js";

/** With one of these, the project's own version of Flutter is started through fvm. */
const FVM_FILES = [".fvmrc", ".fvm/fvm_config.json"];

export const pubspecExtractor: Extractor = {
  name: "pubspec",
  version: "1",
  inputs: [`**/{pubspec.yaml,${FVM_FILES.join(",")}}`],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const facts: FactDraft[] = [];
    const dependencies = [];
    for (const path of ownFiles(context.repo, "pubspec.yaml")) {
      const manifest = await readParsed(context, path, parseYaml);
      const name = getText(manifest?.value, "name");
      if (!manifest || !name) continue;
      const { value } = manifest;
      const evidence = citeKey(manifest, "name");
      const requires = (each: string) =>
        ["dependencies", "dev_dependencies"].some((key) => getValue(value, key, each) !== undefined);
      const usesFvm = foldersAbove(path).some((folder) =>
        FVM_FILES.some((file) => project.has(folder, file)),
      );
      const tool = `${usesFvm ? "fvm " : ""}${requires("flutter") || requires("flutter_test") ? "flutter" : "dart"}`;
      const sdk = getText(value, "environment", "sdk");
      const narrow = { runner: "dart", prefix: `${tool} test` };
      dependencies.push(...readDependencyTable(manifest, "dependencies"));
      facts.push(
        ...packageFacts({ name, description: getText(value, "description") }, [
          evidence,
          citeKey(manifest, "description"),
        ]),
        ...toolchainFact(sdk && `Needs Dart ${sdk}`, citeKey(manifest, "environment", "sdk")),
        ...packageManagerFact("pub", evidence),
        ...(requires("test") || requires("flutter_test")
          ? defaultCommand("test", narrow.prefix, evidence, { narrow })
          : []),
        ...defaultCommand("lint", `${tool} analyze`, evidence),
      );
    }
    return [...facts, ...frameworkFacts("dart", dependencies)];
  },
};
