import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { classifyPrompt, listCheckKinds } from "./classify-prompt.js";

/** Model-written and model-labelled. */
const CASES = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

it.each(Object.keys(CASES))("knows each prompt of the kind %s", (kind) => {
  expect(CASES[kind].filter((prompt) => classifyPrompt(prompt) !== kind)).toEqual([]);
});

it("takes a long prompt, or one with a block of code, for a task", () => {
  expect(classifyPrompt("thanks ".repeat(150_000))).toBe("task");
  expect(classifyPrompt("how does this work?\n```\nretry\n```")).toBe("task");
});

it("takes a word that every object has for a word", () => {
  expect(classifyPrompt("constructor")).toBe("task");
});

it("says which checks an errand speaks of", () => {
  expect(listCheckKinds("run the tests and the linter")).toEqual(["test", "lint"]);
  expect(listCheckKinds("thanks")).toEqual([]);
});
