import { readdirSync, symlinkSync } from "node:fs";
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

it("keeps no hook's state in a repository that the workspace's link leads into", async () => {
  const { root } = createTestRepo({ "a.js": "", "AGENTS.md": "Be brief.\n", "home/kept.txt": "" });
  const link = join(tempFolder(), "link");
  symlinkSync(join(root, "home"), link);
  const event = { session_id: "s", cwd: root, hook_event_name: "PostToolUse", tool_name: "Read" };
  const input = JSON.stringify({ ...event, tool_input: { file_path: join(root, "a.js") } });
  const place = { cwd: root, env: { HOME: tempFolder(), GROMIT_HOME: link } };

  expect((await run([process.execPath, GROMIT, "hook", "claude"], { ...place, input })).stdout).toBe("{}\n");
  expect(readdirSync(join(root, "home"))).toEqual(["kept.txt"]);
  expect((await run([process.execPath, GROMIT, "doctor"], place)).stdout).toContain("inside this repository");
});
