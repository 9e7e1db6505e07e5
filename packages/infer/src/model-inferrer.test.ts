import { GromitError } from "@gromit/errors";
import { expect, it } from "vitest";
import { createModelInferrer } from "./model-inferrer.js";

const LONG = Array.from({ length: 40 }, (_, at) => `def step${at}():\n${"    x = '账本'\n".repeat(49)}`).join(
  "",
);
const TEXTS = {
  "pay/card.py": LONG,
  "pay/bank.py": "if a:\n    ```\n",
  "pay/test_card.py": "assert hidden\n",
};
const options = {
  readText: async (path) => TEXTS[path],
  files: Object.keys(TEXTS).map((path) => ({
    path,
    lines: 9,
    role: path.includes("test") ? "test" : "source",
  })),
  definitionsOf: (path) =>
    path === "pay/card.py"
      ? Array.from({ length: 40 }, (_, at) => ({ start_line: at * 50 + 1, end_line: at * 50 + 50, depth: 0 }))
      : [],
};
const inferrerOf = (generate, contextSize = 8192) =>
  createModelInferrer({ model: { provider: "fake", name: "m", contextSize, generate } });

it.each([4096, 16_384, 1_000_000])("fits a context of %i, and is bounded in any", async (size) => {
  const [{ request }] = await inferrerOf(undefined, size).plan([], options);
  expect(Buffer.byteLength(request.system + request.prompt)).toBeLessThanOrEqual(
    Math.min(size * 1.8, 38_000),
  );
  // The last definition is reached, indents are kept, and a file can't close its own fence.
  expect(request.prompt).toContain("1951|def step39():");
  expect(request.prompt).toContain("````\n1|if a:\n2|    ```\n````");
  expect(request.prompt).not.toContain("hidden");
});

it("sends less when the server says that the prompt is too long", async () => {
  const sizes = [];
  const claim = { kind: "summary", content: "Pays", evidence: [{ path: "pay/bank.py", start_line: 1 }] };
  const inferrer = inferrerOf(async ({ messages }) => {
    if (sizes.push(messages[0].text.length) < 2)
      throw new GromitError("MODEL_CONTEXT_EXCEEDED", "Too long", {});
    return { text: JSON.stringify({ facts: [claim, { ...claim, evidence: [{ path: "no.py" }] }] }) };
  });
  const warnings = [];
  const facts = await inferrer.infer([], { ...options, warn: (warning) => warnings.push(warning.code) });
  expect(facts).toMatchObject([{ category: "inferred", content: "Pays", source: "fake/m" }]);
  expect(warnings).toEqual(["FACT_DROPPED"]);
  expect(sizes[1]).toBeLessThan(sizes[0]);
});

it("refuses a reply that reached its limit, and a context with no room", async () => {
  await expect(
    inferrerOf(async () => ({ text: "[]", finish: "length" })).infer([], options),
  ).rejects.toMatchObject({
    code: "MODEL_OUTPUT_INVALID",
  });
  await expect(inferrerOf(undefined, 512).plan([], options)).rejects.toMatchObject({
    code: "MODEL_CONTEXT_EXCEEDED",
  });
});
