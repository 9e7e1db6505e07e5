import type { FactDraft } from "@gromit/fact/contract";
import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor } from "../contract.js";
import { readCode } from "../formats/code.js";
import { frameworkFacts } from "./frameworks.js";
import { packageFacts, packageManagerFact, toolchainFact } from "./manifest-facts.js";
import { ownFiles } from "./own-files.js";

const NARROW = { runner: "swift", prefix: "swift test" };
/** A CMake file beside it is for building the toolchain. */
const BONUS = 2;

export const swiftPackageExtractor: Extractor = {
  name: "swift-package",
  version: "1",
  inputs: ["**/Package.swift"],

  async extract({ repo }) {
    const facts: FactDraft[] = [];
    for (const path of ownFiles(repo, "Package.swift")) {
      const manifest = await readCode(repo, path, "//");
      const name = manifest.find(/\bPackage\(\s*name:\s*"([^"\n]+)"/);
      const tests = manifest.find(/\.testTarget\(/);
      const version = /^\/\/ ?swift-tools-version: ?([\d.]+)/i.exec((await repo.readText(path)) ?? "")?.[1];
      const evidence = name?.evidence ?? { path, start_line: 1 };
      // `swift test` builds for the machine that it runs on, and UIKit isn't there.
      const platforms = manifest.find(/\bplatforms: ?\[([^\]]{0,500})/)?.text ?? "macOS";
      const buildsHere = platforms.includes("macOS");
      facts.push(
        ...(name ? packageFacts({ name: name.text }, [evidence]) : []),
        ...toolchainFact(version && `Needs Swift ${version}`, { path, start_line: 1 }),
        ...packageManagerFact("swiftpm", evidence, "SwiftPM"),
        ...frameworkFacts("swift", manifest.findAll(/\burl: ?"[^"\n]{0,200}\/([\w-]+)(?:\.git)?"/)),
        ...(tests && buildsHere
          ? defaultCommand("test", "swift test", tests.evidence, { narrow: NARROW, bonus: BONUS })
          : []),
        ...(buildsHere ? defaultCommand("build", "swift build", evidence, { bonus: BONUS }) : []),
      );
    }
    return facts;
  },
};
