import { expect, it } from "vitest";
import { describeCentralTypes } from "./central-types.js";

it.each([
  ["interface Invoice {", "What a customer owes for one order.", true],
  ["class PriceList {", "What each product costs in one market.", true],
  ["interface Set {", "Interface for setting context variables.", false],
  ["type Data =", "A string, a buffer or a stream.", false],
  ["type ParamIndexMap =", "Where each parameter stands in a route.", false],
  ["type Simplify<T> =", "Flattens a type for editors.", false],
  ["class SlackFields {", "Helper class for preparing messages.", false],
])("takes %s for a term of the domain: %s %s", async (declaration, summary, isTerm) => {
  const [kind, name] = declaration.match(/\w+/g);
  const drafts = await describeCentralTypes({
    files: [{ path: `src/${name}.ts`, role: "source", language: "TypeScript", lines: 50 }],
    graph: { importsOf: () => [] },
    definitionsOf: async () => [{ name, kind, start_line: 2, end_line: 50, depth: 0 }],
    readText: async () => `/** ${summary} */\nexport ${declaration}`,
  });
  expect(drafts.map(({ content }) => content)).toEqual(isTerm ? [`${name}: ${summary}`] : []);
});
