import { expect, it } from "vitest";
import { runExtractors } from "./run-extractors.js";

const repoOf = (texts) => ({
  files: Object.entries(texts).map(([path, hash]) => ({ path, hash, role: "source" })),
  readText: async (path) => texts[path],
});
const draft = { kind: "note", content: "Seen", evidence: [{ path: "a.txt" }] };
const extractor = (name, extract, version = "1") => ({ name, version, inputs: ["a.txt"], extract });

it("makes each failure one warning that names the extractor, and goes on", async () => {
  const extractions = await runExtractors(
    [
      extractor("throws", () => Promise.reject(new Error("boom"))),
      extractor("rubbish", async () => 7),
      extractor("strays", ({ repo }) => repo.readText("b.txt")),
      extractor("half", async () => [
        { ...draft, evidence: [] },
        { ...draft, category: "declared" },
      ]),
    ],
    { repo: repoOf({ "a.txt": "a", "b.txt": "b" }) },
  );
  expect(extractions.flatMap(({ warnings }) => warnings.map(({ message }) => message))).toEqual([
    'The extractor "throws" failed: boom',
    expect.stringMatching(/"rubbish" failed/),
    expect.stringMatching(/"strays" failed: b.txt is not among its inputs/),
    expect.stringMatching(/Dropped 1 fact from "half".*"Seen" \(evidence/),
  ]);
  expect(extractions.flatMap(({ facts }) => facts)).toMatchObject([
    { category: "observed", content: "Seen" },
  ]);
});

it("leaves out what a negated input names, and drops only the fact that cites such a file", async () => {
  const extract = async ({ repo }) =>
    [...repo.files, { path: "b.txt" }].map(({ path }) => ({ ...draft, evidence: [{ path }] }));
  const [{ facts, warnings, failed }] = await runExtractors(
    [{ name: "x", version: "1", inputs: ["*.txt", "!b.*"], extract }],
    {
      repo: repoOf({ "a.txt": "a", "b.txt": "b", "c.md": "c" }),
    },
  );
  expect({ facts, warnings, failed }).toMatchObject({
    facts: [{ source: "a.txt" }],
    warnings: [{ code: "FACT_DROPPED" }],
    failed: false,
  });
});
