import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";

/** Each line is `def <name>` or `use <file>`. */
const toy = {
  name: "toy",
  version: "1",
  extensions: { toy: "Toy" },
  tests: { files: ["check_*.toy"] },
  scan(text) {
    const lines = text.split("\n").map((line, index) => [...line.split(" "), index + 1]);
    const select = (keyword) => lines.filter(([first]) => first === keyword);
    return {
      definitions: select("def").map(([, name, line]) => ({
        name,
        kind: "function",
        start_line: line,
        end_line: line,
        depth: 0,
      })),
      imports: select("use").map(([, specifier, line]) => ({ specifier, line })),
    };
  },
  createResolver:
    (tree) =>
    (_from, { specifier }) => [...tree.named(`${specifier}.toy`)],
};

it("gives an added language's files all that a built-in one's get, for as long as its pack is given", async () => {
  const { root } = createTestRepo({
    "cart.toy": "use price\ndef total\n",
    "price.toy": "def net\n",
    "check_cart.toy": "def works\n",
  });
  const home = tempFolder();
  const show = async (languages) => (await openMemory({ repo: root, home, languages })).show("cart.toy");
  const before = await show([]);

  expect(await show([toy])).toMatchObject({
    language: "Toy",
    symbols: [{ name: "total" }],
    imports: ["price.toy"],
    tests: ["check_cart.toy"],
  });
  expect(await show([{ ...toy, version: "2", tests: undefined, createResolver: undefined }])).toMatchObject({
    imports: [],
    tests: [],
  });
  expect(await show([])).toEqual(before);
});

it("still answers, with one warning, when the settings that might list a pack can't be read", async () => {
  const { root } = createTestRepo({ "cart.toy": "def total\n" });
  const codes = [];
  const home = tempFolder({ "config.toml": "[[[" });
  const memory = await openMemory({ repo: root, home, onWarning: ({ code }) => codes.push(code) });

  expect([await memory.files(), await memory.files()]).toEqual([["cart.toy"], ["cart.toy"]]);
  expect(codes).toEqual(["LANGUAGE_NOT_LOADED"]);
});
