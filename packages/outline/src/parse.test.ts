import { expect, it } from "vitest";
import { readTree } from "./parse.js";

it("refuses a text on which a grammar calls a function that the runtime lacks", () => {
  const runtime: Record<string, () => never> = {};
  const parser = { reset() {}, parse: () => runtime.__assert_fail() };
  expect(() => readTree(parser, "text", () => "outline")).toThrow(
    expect.objectContaining({ code: "FILE_UNREADABLE", cause: expect.any(TypeError) }),
  );
});
