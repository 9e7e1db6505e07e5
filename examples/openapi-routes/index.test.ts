import { testExtractor } from "@gromit/extract/testing";
import { expect, it } from "vitest";
import routes from "./index.js";

it("ties each route to the line of its handler", async () => {
  const { facts } = await testExtractor(routes, {
    "openapi.json": JSON.stringify({
      paths: { "/carts": { parameters: [], post: { operationId: "addCart" } } },
    }),
    "src/routes/carts.js": "// Carts\nexport function addCart() {}",
  });
  expect(facts).toMatchObject([
    {
      content: "`POST /carts`",
      evidence: [{ path: "openapi.json" }, { path: "src/routes/carts.js", start_line: 2 }],
    },
  ]);
});

it("warns of a description that it can't parse", async () => {
  expect(await testExtractor(routes, { "openapi.yaml": "paths:\n\tx: 1" })).toEqual({
    facts: [],
    warnings: ["openapi.yaml:2 can't be parsed"],
  });
});
