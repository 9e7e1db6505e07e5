import { expect, it, vi } from "vitest";
import { GromitError, isGromitError } from "./gromit-error.js";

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
