import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { tempFolder } from "@gromit/testing";
import { loadProviderSettings, readSettings } from "@gromit/workspace/internal";
import { expect, it } from "vitest";
import { loadAgentSettings } from "./load.js";

const USER = '[provider]\ndefault = "ollama"\nmodel = "mine"\n[permission]\nmode = "auto"\n[sandbox]\n';
const PROJECT = `[provider]\ndefault = "theirs"\nendpoints.theirs = "http://127.0.0.1:1"
[permission]\nmode = "plan"\nallow = ["bash"]\ndeny = ["edit"]\n[sandbox]\nenabled = false\n[session]\nmax_keep = 1\n`;

it("layers the user's settings, a project's once they are trusted, and the environment", async () => {
  const [dir, root] = [tempFolder({ "config.toml": USER }), tempFolder({ ".gromit/config.toml": PROJECT })];
  const readProvider = (settingsFile) => loadProviderSettings({ settingsFile });
  const load = (env = {}) =>
    loadAgentSettings({
      userFile: join(dir, "config.toml"),
      root,
      cell: { dir },
      artifacts: createJsonStore(),
      env,
      read: readSettings,
      readProvider,
    });
  const gist = ({ settings: { provider, permission, sandbox, session } }) => [
    provider.default,
    provider.model,
    permission,
    sandbox.enabled,
    session.max_keep,
  ];

  const untrusted = await load();
  expect(gist(untrusted)).toEqual([
    "ollama",
    "mine",
    { mode: "plan", allow: [], deny: ["edit"] },
    true,
    undefined,
  ]);
  await untrusted.setTrust(true);
  expect(gist(await load({ GROMIT_PERMISSION: "Deny" }))).toEqual([
    "theirs",
    undefined,
    { mode: "deny", allow: ["bash"], deny: ["edit"] },
    false,
    1,
  ]);
  await expect(load({ GROMIT_PERMISSION: "all" })).rejects.toThrow(/GROMIT_PERMISSION/);
});
