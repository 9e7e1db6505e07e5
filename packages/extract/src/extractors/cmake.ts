import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFolder, isWithin, matchInOrder } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor } from "../contract.js";
import { type Code, readCode } from "../formats/code.js";
import { packageFacts, toolchainFact } from "./manifest-facts.js";
import { ownFiles } from "./own-files.js";

const TEST_OPTION = matchInOrder(
  [
    /^[ \t]*(?:cmake_dependent_)?option\s*\(\s*/,
    // The option's name.
    /((?:\w+_)?(?:BUILD_|ENABLE_)?TEST(?:S|ING)?)\s/,
  ],
  "im",
);

export const cmakeExtractor: Extractor = {
  name: "cmake",
  version: "3",
  inputs: ["**/{CMakeLists.txt,pubspec.yaml}"],

  async extract({ repo }) {
    // Flutter makes and runs those in an application's `linux` and `windows` folders.
    const flutterFolders = ownFiles(repo, "pubspec.yaml").flatMap((path) =>
      ["linux", "windows"].map((name) => posix.join(getFolder(path), name)),
    );
    const own = ownFiles(repo, "CMakeLists.txt").filter(
      (path) => !flutterFolders.some((folder) => isWithin(path, folder)),
    );
    const lists = await Promise.all(own.map((path) => readCode(repo, path, "#")));
    const isInner = ({ path }: Code) =>
      lists.some((outer) => outer.path !== path && isWithin(path, getFolder(outer.path)));
    return lists.flatMap((list) => projectFacts(list, isInner(list)));
  },
};

function projectFacts(list: Code, isInner: boolean): FactDraft[] {
  const call = list.find(/^[ \t]*project\s*\(((?:"[^"]*"|[^)"])*)/im);
  if (!call) return [];
  const name = /^\s*"?([\w.+-]+)/.exec(call.text)?.[1];
  const description = /\bDESCRIPTION\s+"([^"$]*)"/.exec(call.text)?.[1];
  const identity = name ? packageFacts({ name, description }, [call.evidence]) : [];
  if (isInner) return identity;

  const version = list.find(/\bcmake_minimum_required\s*\(\s*VERSION\s+(\d+(?:\.\d+)*)/i);
  const standard = list.find(/(?:\bCMAKE_CXX_STANDARD\s+|\bcxx_std_)(\d+)/);
  const testing = list.find(/\benable_testing\s*\(|\binclude\s*\(\s*CTest\s*\)/i);
  // Tests are often left out of a build unless they are asked for.
  const options = [...new Set(list.findAll(TEST_OPTION).map(({ text }) => ` -D${text}=ON`))]
    .slice(0, 1)
    .join("");
  const build = (settings: string) => `cmake -S . -B build${settings} && cmake --build build`;
  return [
    ...identity,
    ...(version ? toolchainFact(`Needs CMake ${version.text}`, version.evidence) : []),
    ...(standard ? toolchainFact(`Targets C++${standard.text}`, standard.evidence) : []),
    ...(testing
      ? defaultCommand(
          "test",
          `${build(options)} && ctest --test-dir build --output-on-failure`,
          testing.evidence,
          { name: "ctest" },
        )
      : []),
    ...defaultCommand("build", build(""), call.evidence),
  ];
}
