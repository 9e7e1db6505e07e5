import { expect, it } from "vitest";
import { checkInference } from "./index.js";

const reader = (text) => async (path) => (path === "a.ts" ? text : undefined);
const observed = [{ id: "f-known", evidence: [{ path: "a.ts", start_line: 2, end_line: 2 }] }];
const check = (output) =>
  checkInference(output, { observed, readText: reader("one\ntwo\n"), source: "model-x" });
const claim = { kind: "risk", content: "Racy", evidence: [{ path: "a.ts", start_line: 1 }] };

it("labels a claim inferred, whatever it calls itself", async () => {
  const { facts } = await check([{ ...claim, id: "mine", category: "declared", source: "a person" }]);
  expect(facts).toMatchObject([
    { category: "inferred", source: "model-x", id: expect.stringMatching(/^f-/) },
  ]);
});

it("reads JSON in a code block, and takes a cited fact's evidence", async () => {
  const json = JSON.stringify({ facts: [{ kind: "risk", content: "Racy", fact_ids: ["f-known"] }] });
  expect((await check(`Here:\n\`\`\`json\n${json}\n\`\`\``)).facts).toMatchObject([
    { evidence: [{ start_line: 2 }] },
  ]);
});

it.each([
  [{ evidence: [{ path: "invented.ts" }] }, /invented\.ts/],
  [{ evidence: [{ path: "a.ts", start_line: 9 }] }, /don't exist/],
  [{ evidence: [] }, /evidence/],
  [{ fact_ids: ["f-invented"] }, /f-invented/],
  [{ kind: "command" }, /only be observed/],
  [{ content: 7 }, /content/],
])("drops a claim with %j, and keeps the rest", async (change, reason) => {
  const { facts, dropped } = await check([{ ...claim, content: "Other", ...change }, claim]);
  expect(facts).toMatchObject([{ content: "Racy" }]);
  expect(dropped).toEqual([expect.stringMatching(reason)]);
});

it.each(["I can't help", '{"facts": [', null, { answer: [] }])("refuses the output %j", async (output) => {
  await expect(check(output)).rejects.toMatchObject({ code: "MODEL_OUTPUT_INVALID" });
});

it("makes a term of a subject and its meaning, and redacts what is said", async () => {
  const term = { ...claim, kind: "Term", subject: "Ledger", content: "Opens with hunter2" };
  const { facts } = await checkInference([term], {
    observed,
    readText: reader("one\n"),
    source: "model-x",
    redact: (text) => text.replace("hunter2", "***"),
  });
  expect(facts).toMatchObject([
    {
      kind: "term",
      content: "Ledger: Opens with ***",
      data: { term: "Ledger", definition: "Opens with ***" },
    },
  ]);
});
