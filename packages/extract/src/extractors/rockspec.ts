import type { FactDraft } from "@gromit/fact/contract";
import { getFolder } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor } from "../contract.js";
import { readCode } from "../formats/code.js";
import { packageFacts, packageManagerFact } from "./manifest-facts.js";

export const rockspecExtractor: Extractor = {
  name: "rockspec",
  version: "1",
  // Those of past releases are kept in a folder.
  inputs: ["*.rockspec"],

  async extract({ repo }): Promise<FactDraft[]> {
    const path = repo.files.findLast((file) => getFolder(file.path) === ".")?.path;
    const spec = path === undefined ? undefined : await readCode(repo, path, "--");
    const name = spec?.find(/^(?:local )?package(?:_name)? ?= ?["']([^"'\n]+)["']/m);
    if (!spec || !name) return [];
    const summary = spec.find(/\bsummary ?= ?(?:"|\[\[)([^"\]\n]+)/);
    const busted = spec.find(/["']busted\b/);
    return [
      ...packageFacts({ name: name.text, description: summary?.text }, [
        name.evidence,
        summary?.evidence ?? name.evidence,
      ]),
      ...packageManagerFact("luarocks", name.evidence, "LuaRocks"),
      ...(busted
        ? defaultCommand("test", "busted", busted.evidence, {
            narrow: { runner: "busted", prefix: "busted" },
          })
        : []),
    ];
  },
};
