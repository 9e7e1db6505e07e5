import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { getHooksFolder, logFault } from "../internal.js";
import { openSetup, runDoctor } from "../setup.js";

it("reports each fault of an installation, by the environment that it is given", async () => {
  const HOME = tempFolder();
  const env = { HOME, GROMIT_HOME: join(HOME, "data") };
  openSetup("claude", { command: [process.execPath, join(HOME, "gone.js")], env }).write();
  openSetup("codex", {
    command: [process.execPath],
    env: { HOME, GROMIT_HOME: join(HOME, "other") },
  }).write();
  logFault(getHooksFolder(env.GROMIT_HOME), "It ran out of time.");

  const findings = await runDoctor({
    folder: HOME,
    env,
    extractors: { list: async () => [{ name: "routes", path: "routes.js", problem: "It has changed." }] },
    checkGit: () =>
      Promise.reject(new GromitError("COMMAND_FAILED", "Git is too old.", { remedy: "Update it." })),
    openRules: ({ env: { GROMIT_HOME } }) => ({
      workspace: GROMIT_HOME,
      projectAt: async () => undefined,
      audit: async () => ({
        root: HOME,
        checked: 1,
        problems: [{ path: "HAWK.md", problem: "It is empty." }],
      }),
    }),
  });

  expect(findings.filter(({ level }) => level !== "ok")).toMatchObject([
    { level: "error", subject: "git" },
    { level: "error", subject: "claude", message: expect.stringContaining("gone.js") },
    { level: "warning", subject: "codex", message: expect.stringContaining("another workspace") },
    { level: "warning", subject: "extractor routes" },
    { level: "warning", subject: "hook log", message: expect.stringContaining("out of time") },
    { level: "warning", subject: "HAWK.md" },
  ]);
});
