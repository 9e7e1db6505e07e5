import { join } from "node:path";
import { GROMIT, run, tempFolder } from "@gromit/testing";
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
