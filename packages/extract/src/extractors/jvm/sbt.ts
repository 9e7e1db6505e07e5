import type { FactDraft } from "@gromit/fact/contract";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import type { Extractor } from "../../contract.js";
import { readCode } from "../../formats/code.js";
import { frameworkFacts } from "../frameworks.js";
import { packageFacts, packageManagerFact, toolchainFact } from "../manifest-facts.js";
import { ownFiles } from "../own-files.js";

const NARROW = { runner: "sbt", prefix: "sbt" };

export const sbtExtractor: Extractor = {
  name: "sbt",
  version: "1",
  inputs: ["**/build.sbt"],

  async extract({ repo }) {
    const builds = ownFiles(repo, "build.sbt");
    const folders = new Set(builds.map(getFolder));
    const facts: FactDraft[] = [];
    // A build inside another is one of its projects, or holds its plugins.
    for (const path of builds.filter(
      (each) =>
        !foldersAbove(each)
          .slice(1)
          .some((above) => folders.has(above)),
    )) {
      const build = await readCode(repo, path, "//");
      const names = build.findAll(/\bname := "([^"\n]+)"/);
      // Of several names, any may be a subproject's.
      const name = names.length === 1 ? names[0] : undefined;
      const description = build.find(/\bdescription := "([^"\n]+)"/);
      const version = build.find(/\bscalaVersion := "([^"\n]+)"/);
      const evidence = name?.evidence ?? { path, start_line: 1 };
      facts.push(
        ...(name
          ? packageFacts({ name: name.text, description: description?.text }, [
              evidence,
              description?.evidence ?? evidence,
            ])
          : []),
        ...(version ? toolchainFact(`Targets Scala ${version.text}`, version.evidence) : []),
        ...packageManagerFact("sbt", evidence),
        ...frameworkFacts("jvm", build.findAll(/"([a-z][\w.-]+)" {1,40}%/)),
        ...defaultCommand("test", "sbt test", evidence, { narrow: NARROW }),
        ...defaultCommand("build", "sbt compile", evidence),
      );
    }
    return facts;
  },
};
