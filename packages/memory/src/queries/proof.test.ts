import { BUILT_IN_EXTRACTORS, runExtractors } from "@gromit/extract";
import { rankCommands, selectProofCommands } from "@gromit/proof";
import { classify } from "@gromit/repo/internal";
import { RUNNER_PROJECTS } from "@gromit/testing";
import { expect, it } from "vitest";

// `npm run test:runners` makes each of these a repository, and runs what is printed for it.
it.each(RUNNER_PROJECTS)("proves a change with $name", async ({ files, source, tests, prints }) => {
  const repo = {
    files: Object.keys(files)
      .sort()
      .map((path) => ({ path, hash: path, lines: 1, ...classify(path, files[path]) })),
    readText: async (path) => files[path],
  };
  const extractions = await runExtractors(BUILT_IN_EXTRACTORS, { repo });
  const facts = extractions.flatMap((each) => each.facts).filter(({ kind }) => kind === "command");
  const commands = rankCommands(facts.map(({ data, evidence }) => ({ ...data, source: evidence[0].path })));
  const proof = await selectProofCommands(commands, { files: [source], tests, repo });

  expect(extractions.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(
    proof
      .filter(({ kind }) => kind === "test")
      .map(({ run, cwd }) => (cwd === "." ? run : `cd ${cwd} && ${run}`)),
  ).toEqual(prints);
});
