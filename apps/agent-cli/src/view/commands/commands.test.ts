import { PERMISSION_MODES } from "@gromit/agent/settings";
import { expect, it } from "vitest";
import { findCommand, listCommandSuggestions } from "./commands.js";
import { findNextMode } from "./modes.js";

it.each([
  ["/undo", ["/undo", undefined]],
  ["/resume ab12", ["/resume", "ab12"]],
  ["/compact keep the  API", ["/compact", "keep the API"]],
  ["/new tests are needed", [undefined, undefined]],
  ["/model the orders as events", [undefined, undefined]],
  ["/undo/stack.ts", [undefined, undefined]],
])("reads %s", (message, expected) => {
  const { command, argument } = findCommand(message) ?? {};
  expect([command?.name, argument]).toEqual(expected);
});

it("suggests skills, but not one that a command hides", () => {
  const skills = ["review", "undo"].map((name) => ({ name, description: "A skill" }));
  const suggested = listCommandSuggestions(skills).filter(({ description }) => description === "A skill");
  expect(suggested.map(({ text }) => text)).toEqual(["/review"]);
});

it("never cycles into bypass, and leaves it for the default", () => {
  expect(PERMISSION_MODES.map(findNextMode)).not.toContain("bypass");
  expect(findNextMode("bypass")).toBe("default");
});
