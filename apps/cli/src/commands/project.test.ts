import { createTestRepo, GROMIT, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it("says why a report can't go to standard output", async () => {
  const { root } = createTestRepo({ "a.js": "" });
  const command = [process.execPath, GROMIT, "project", "report", "--output", "/dev/stdout"];
  const { stderr } = await run(command, { cwd: root, env: { GROMIT_HOME: tempFolder() } });
  expect(stderr).toContain("isn't a Gromit report");
});
