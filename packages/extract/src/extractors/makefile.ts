import type { FactDraft } from "@gromit/fact/contract";
import { folderOf, shellQuote } from "@gromit/text";
import { commandFact } from "../commands/command-fact.js";
import { effectsOf } from "../commands/effects.js";
import { narrowDirectly } from "../commands/narrow.js";
import { createProjectFiles, SCRIPT_INPUTS } from "../commands/project-files.js";
import type { Extractor } from "../contract.js";
import { MAKEFILE_NAMES } from "../formats/makefile.js";
import { splitShell } from "../formats/shell.js";
import { ownFiles } from "./own-files.js";

export const makefileExtractor: Extractor = {
  name: "makefile",
  version: "1",
  inputs: SCRIPT_INPUTS,

  async extract({ repo }) {
    const project = createProjectFiles(repo);
    const facts: FactDraft[] = [];
    for (const path of ownFiles(repo, ...MAKEFILE_NAMES)) {
      const cwd = folderOf(path);
      for (const [index, { name, recipe, prerequisites, start_line, end_line }] of (
        await project.targetsAt(cwd)
      ).entries()) {
        const run = `make ${shellQuote(name)}`;
        const effects = await effectsOf(run, project, cwd);
        // The first target is what a plain `make` builds. Any other that names a file is a step towards it.
        if (index > 0 && /[./]/.test(name)) continue;
        const narrow = prerequisites.length === 0 ? narrowDirectly(splitShell(recipe)) : undefined;
        const evidence = { path, start_line, end_line };
        facts.push(
          ...commandFact({
            name,
            run,
            cwd,
            effects,
            evidence,
            narrow,
            origin: "script",
            bonus: index === 0 ? 10 : 0,
          }),
        );
      }
    }
    return facts;
  },
};
