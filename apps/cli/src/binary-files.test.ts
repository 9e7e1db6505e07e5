import { createTestRepo, GROMIT, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

const WITHOUT_MARK = Buffer.from("Retry each request twice.\n", "utf16le");
const LATIN_1 = Buffer.from("rules:\n  - summary: Ask José\n", "latin1");

function setUp(files) {
  const { root } = createTestRepo({ "retry.js": "export function retry() {}\n", ...files });
  const env = { GROMIT_HOME: tempFolder() };
  return (line, input) => run([process.execPath, GROMIT, ...line.split(" ")], { cwd: root, env, input });
}

it("says that a file is binary wherever it is named", async () => {
  const gromit = setUp({ "notes.md": WITHOUT_MARK, "AGENTS.md": WITHOUT_MARK });

  expect((await gromit("show notes.md")).stdout).toContain("notes.md (not read: it is binary)");
  expect((await gromit("brief retry --file notes.md")).stdout).toContain("`notes.md`: binary");
  expect((await gromit("brief fix notes.md")).stdout).toContain("`notes.md`: binary");
  expect((await gromit("context build --level spec --spec notes.md")).stderr).toContain(
    "can't be used: it is binary",
  );
  expect((await gromit("doctrine import notes.md")).stderr).toContain("notes.md is binary");
  expect((await gromit("rules retry.js")).stdout).toMatch(/AGENTS\.md +it is binary/);
});

it("stores no rule whose characters didn't decode", async () => {
  const gromit = setUp({ "team.yml": LATIN_1 });

  expect((await gromit("doctrine import team.yml")).stderr).toContain("team.yml is not valid UTF-8");
  expect((await gromit("doctrine add -", LATIN_1)).stderr).toContain("Standard input is not valid UTF-8");
});
