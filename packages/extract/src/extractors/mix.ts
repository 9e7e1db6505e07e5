import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFolder } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import { createProjectFiles } from "../commands/project-files.js";
import type { Extractor } from "../contract.js";
import { readCode } from "../formats/code.js";
import { frameworkFacts } from "./frameworks.js";
import { packageFacts, packageManagerFact, toolchainFact } from "./manifest-facts.js";
import { ownFiles } from "./own-files.js";

const NARROW = { runner: "mix", prefix: "mix test" };

export const mixExtractor: Extractor = {
  name: "mix",
  version: "1",
  inputs: ["**/{mix.exs,.formatter.exs}"],

  async extract({ repo }) {
    const project = createProjectFiles(repo);
    const facts: FactDraft[] = [];
    for (const path of ownFiles(repo, "mix.exs")) {
      const manifest = await readCode(repo, path, "#");
      const name = manifest.find(/\bapp: :(\w+)/) ?? manifest.find(/^[ \t]*@app :(\w+)/m);
      const description = manifest.find(/(?:\bdescription:|@description)\s{1,20}"([^"\n]+)"/);
      const version = manifest.find(/\belixir: "([^"\n]+)"/);
      const dependencies = manifest.findAll(/\{:(\w+),/);
      const credo = dependencies.find(({ text }) => text === "credo");
      const evidence = name?.evidence ?? { path, start_line: 1 };
      const formatter = { path: posix.join(getFolder(path), ".formatter.exs"), start_line: 1 };
      facts.push(
        ...(name
          ? packageFacts({ name: name.text, description: description?.text }, [
              evidence,
              description?.evidence ?? evidence,
            ])
          : []),
        ...(version ? toolchainFact(`Needs Elixir ${version.text}`, version.evidence) : []),
        ...packageManagerFact("mix", evidence, "Mix"),
        ...frameworkFacts("elixir", dependencies),
        ...defaultCommand("test", "mix test", evidence, { narrow: NARROW }),
        ...(credo ? defaultCommand("lint", "mix credo", credo.evidence) : []),
        ...(project.has(".", formatter.path)
          ? defaultCommand("lint", "mix format --check-formatted", formatter)
          : []),
        ...defaultCommand("build", "mix compile", evidence),
      );
    }
    return facts;
  },
};
