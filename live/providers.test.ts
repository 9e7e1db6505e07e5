import { describe, expect, it } from "vitest";
import { PROVIDERS } from "../packages/models/src/providers/providers.js";
import { tempFolder } from "../packages/testing/src/index.js";
import { checkInference, checkTools } from "./checks.js";

// These cost money. They send only the small project that the tests make up.
const withKeys = Object.entries(PROVIDERS)
  .filter(([, { keyVariables }]) => keyVariables.some((name) => process.env[name]))
  .map(([name]) => name);

it("has a key for at least one provider in the environment", () => expect(withKeys).not.toEqual([]));

describe.each(withKeys)("%s", (provider) => {
  it("infers through the built command", () =>
    checkInference({ GROMIT_HOME: tempFolder(), GROMIT_PROVIDER: provider }));
  it("calls a tool, and takes its result", () => checkTools({ provider, env: process.env }));
});
