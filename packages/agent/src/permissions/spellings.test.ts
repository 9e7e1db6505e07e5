import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openPermissions } from "./permissions.js";

it.each([
  ["SETTINGS/config.toml", "deny"],
  ["PROJECT/secret/plan.txt", "deny"],
  ["project/cafe\u0301/menu.txt", "deny"],
  ["project/\u00e9t\u00e9/menu.txt", "deny"],
  ["project/cafe/menu.txt", "allow"],
])("takes %s for the file that a lenient disk would open: %s", async (path, expected) => {
  const home = tempFolder({ "settings/config.toml": "", "project/secret/plan.txt": "" });
  const { judge } = await openPermissions({
    root: join(home, "project"),
    home,
    mode: "bypass",
    protectedPaths: [join(home, "settings")],
    deny: ["read(./secret/plan.txt)", "read(~/project/caf\u00e9)", "read(e\u0301te\u0301)"],
  });
  expect(judge({ tool: "read", reads: join(home, path) }).decision).toBe(expected);
});
