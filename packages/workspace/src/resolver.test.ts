import { expect, it } from "vitest";
import { createResolver } from "./resolver.js";

it.each([
  [{ GROMIT_HOME: "/g", XDG_DATA_HOME: "/d", XDG_CONFIG_HOME: "/c" }, "/g", "/g/config.toml"],
  [{ GROMIT_HOME: "~/g" }, "/u/g", "/u/g/config.toml"],
  [{ GROMIT_HOME: "", XDG_DATA_HOME: "/d", XDG_CONFIG_HOME: "/c" }, "/d/gromit", "/c/gromit/config.toml"],
  [
    { XDG_DATA_HOME: "", XDG_CONFIG_HOME: "relative" },
    "/u/.local/share/gromit",
    "/u/.config/gromit/config.toml",
  ],
])("resolves %j", (env, path, settingsFile) => {
  expect(createResolver({ env: { HOME: "/u", ...env } }).resolve()).toEqual({ path, settingsFile });
});

it("prefers the caller's folder to the environment", () => {
  expect(createResolver({ env: { GROMIT_HOME: "/g" }, home: "/mine" }).resolve().path).toBe("/mine");
});
