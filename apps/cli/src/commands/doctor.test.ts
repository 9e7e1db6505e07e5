import { join } from "node:path";
import { createTestRepo, GROMIT, pretendGitVersion, run, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it.each(["claude", "codex"])(
  "follows a moved workspace for %s, and keeps --brief until told",
  async (host) => {
    const HOME = tempFolder();
    const gromit = async (GROMIT_HOME, ...args) =>
      (await run([process.execPath, GROMIT, ...args], { cwd: HOME, env: { HOME, GROMIT_HOME } })).stdout;
    await gromit(join(HOME, "old place"), "setup", host, "--write", "--brief");
    expect(await gromit("", "doctor")).toMatch(/warning +\w+: .*another workspace, .*old place\./);

    await gromit("", "setup", host, "--write");
    expect(await gromit("", "doctor")).toContain("Set up: hooks, packets for prompts, MCP server.");
    await gromit("", "setup", host, "--write", "--no-brief");
    expect(await gromit("", "doctor")).toContain("Set up: hooks, MCP server.");
  },
);

it("reports a git that is too old among its other findings", async () => {
  const { code, stdout } = await run([process.execPath, GROMIT, "doctor"], {
    cwd: createTestRepo({ "AGENTS.md": "Be kind." }).root,
    env: pretendGitVersion("2.34.1"),
  });
  expect(stdout).toMatch(/error +git: Gromit needs git 2\.35 or later.*\n +Fix: Upgrade git/);
  expect(stdout).toContain("Checked 1 rule.");
  expect(code).toBe(1);
});

it("says why hooks are silent in a repository that holds the workspace", async () => {
  const { root } = createTestRepo({ "a.js": "" });
  const env = { HOME: tempFolder(), GROMIT_HOME: join(root, "home") };
  const { stdout } = await run([process.execPath, GROMIT, "doctor"], { cwd: root, env });
  expect(stdout).toMatch(/error +workspace: .* is inside this repository/);
});
