import { BUILT_IN_EXTRACTORS, runExtractors } from "@gromit/extract";
import { rankCommands, selectProofCommands } from "@gromit/proof";
import { classify } from "@gromit/repo/internal";
import { createTestRepo, RUNNER_PROJECTS, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../open-memory.js";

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

it("proves a named migration by its package, and a task in one package by no test of another", async () => {
  const { root } = createTestRepo({
    "go.mod": "module shop\n",
    "store/store.go": "package store\n",
    "store/migration/locale.sql": "alter table people add locale text;\n",
    "mail/locale_test.go":
      "package mail\n\n// Add a locale to the picker\nfunc TestAddLocalePicker(t *testing.T) {}\n",
    "web/package.json": '{ "scripts": { "test": "vitest run" } }',
    "web/src/picker.ts": "export function addLocaleToPicker() {}\n",
  });
  const memory = await openMemory({ repo: root, env: { ...process.env, GROMIT_HOME: tempFolder() } });
  const prove = async (path) => {
    const { sections } = await memory.brief("Add a locale to the picker", { files: [path] });
    return sections
      .find(({ name }) => name === "proof-requirements")
      .content.match(/(?<=^- test: ).*(?= \()/gm);
  };
  expect(await prove("store/migration/locale.sql")).toEqual(["`go test ./...`"]);
  expect(await prove("web/src/picker.ts")).toEqual(["`npm test` in `web`"]);
  await memory.close();
});
