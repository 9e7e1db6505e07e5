import { GROMIT, run, tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";

it("prints a file's rules outside git, and the user's own unless they are switched off", async () => {
  const cwd = tempFolder({ "AGENTS.md": "Ours", ".cursor/rules/r.mdc": "---\nglobs: *.py\n---\nR" });
  const env = { GROMIT_HOME: tempFolder({ "rules/mine.md": "Mine" }) };
  const rules = async (...flags) =>
    JSON.parse(
      (await run([process.execPath, GROMIT, "rules", "src/a.ts", "--json", ...flags], { cwd, env })).stdout,
    );
  expect(await rules()).toMatchObject({
    rules: [
      { path: "AGENTS.md", distance: 1 },
      { content: "Mine", local: false },
    ],
    doctrine: [],
    skipped: [{ path: ".cursor/rules/r.mdc", reason: "it is for *.py" }],
  });
  expect((await rules("--no-global")).rules).toHaveLength(1);
  writeFiles(env.GROMIT_HOME, { "config.toml": "[rules]\nglobal = false" });
  expect((await rules()).rules).toHaveLength(1);
});
