import { expect, it, vi } from "vitest";
import { GromitError, isGromitError, versionTooNew, withRemedy } from "./gromit-error.js";

it("is recognised by code, and across two copies of the package", async () => {
  vi.resetModules();
  const copy = await import("./gromit-error.js");
  const error = new copy.GromitError("REPO_MOVED", "Gone.", { remedy: "Re-point it.", cause: "why" });

  expect(error).not.toBeInstanceOf(GromitError);
  expect(isGromitError(error, "GIT_FAILED", "REPO_MOVED")).toBe(true);
  expect(isGromitError(error, "GIT_FAILED")).toBe(false);
  expect(error).toMatchObject({ remedy: "Re-point it.", cause: "why" });
});

it("does not mistake a system error for its own", () => {
  expect(isGromitError(Object.assign(new Error("x"), { code: "REPO_MOVED" }))).toBe(false);
});

it("adds a remedy to an expected failure's message, and to no other's", () => {
  expect(withRemedy(versionTooNew("a.json", 3, 1))).toBe(
    "a.json has version 3; this Gromit reads up to 1. Upgrade Gromit. Nothing was changed.",
  );
  expect(withRemedy(new GromitError("GIT_FAILED", "git said no", { remedy: "Ask." }))).toBe(
    "git said no. Ask.",
  );
  expect(withRemedy(new TypeError("Oops."))).toBe("Oops.");
});
