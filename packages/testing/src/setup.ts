import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// No test may reach the user's workspace, settings or git configuration, even by mistake.
const home = mkdtempSync(join(tmpdir(), "gromit-home-"));
for (const name of Object.keys(process.env)) {
  if (/^(GROMIT|XDG|GIT|npm)_/.test(name)) delete process.env[name];
}
Object.assign(process.env, { HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: "1" });
// No test needs them, and loading them slows the start of every process.
delete process.env.NODE_EXTRA_CA_CERTS;
// The terminal views are read with their colours.
delete process.env.NO_COLOR;
// Tests run npm, which would otherwise ask its registry for a newer version.
process.env.npm_config_update_notifier = "false";

afterAll(() => rmSync(home, { recursive: true, force: true }));
