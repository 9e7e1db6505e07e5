import { expect, it } from "vitest";
import { readOpening } from "./opening.js";

it.each([
  ["a block with a shorter fence inside", "````md\n```\n\nNot this one here.\n\n```\n````\n\n", 9],
  ["a title that is underlined with tildes", "Shop\n~~~~\n\n", 4],
])("finds the opening paragraph after %s", (_, above, start_line) => {
  expect(readOpening(`${above}A shop for tests.\n`)).toEqual({ summary: "A shop for tests.", start_line });
});

it("takes nothing from a block that is too long to be read to its end", () => {
  expect(readOpening(`\`\`\`\n${"\nThis is only output.\n".repeat(1000)}\`\`\`\n`)).toBeUndefined();
});
