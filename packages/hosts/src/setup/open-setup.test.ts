import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { decodeText } from "@gromit/text";
import { parse } from "jsonc-parser";
import { expect, it } from "vitest";
import { HOST_NAMES } from "../internal.js";
import { openSetup } from "../setup.js";

const COMMAND = ["/opt/node", "/opt/my tools/dist/bin.js"];
function setUp(host, files = {}) {
  const HOME = tempFolder(files);
  const open = (options) => openSetup(host, { command: COMMAND, env: { HOME }, ...options });
  return {
    HOME,
    open,
    bytesOf: (path) => readFileSync(join(HOME, path)),
    textOf: (path) => decodeText(readFileSync(join(HOME, path))).text,
  };
}

it.each(HOST_NAMES)("writes %s's files as it prints them, once, and removes them again", (host) => {
  const setup = setUp(host).open();
  setup.write();
  for (const { path, text } of setup.files) expect(readFileSync(path, "utf8")).toBe(text);
  expect(setup.installed().map(({ words }) => words)).toEqual([
    [...COMMAND, "hook", host],
    expect.arrayContaining([...COMMAND, "mcp"]),
  ]);
  expect(setup.write().map(({ change }) => change)).not.toContain("updated");
  setup.remove();
  expect(setup.files.filter(({ path }) => existsSync(path))).toEqual([]);
});

const THEIRS = `{
\t// Mine
\t"model": "größer",
\t"hooks": {
\t\t"PostToolUse": [
\t\t\t{
\t\t\t\t"matcher": "Edit",
\t\t\t\t"hooks": []
\t\t\t}
\t\t]
\t}
}
`;

it.each([
  ["plain", Buffer.from(THEIRS)],
  ["with a BOM and CRLF", Buffer.from(`\ufeff${THEIRS.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", Buffer.from(`\ufeff${THEIRS}`, "utf16le")],
])("keeps all else in a file saved %s, with a backup, and restores it", (_, bytes) => {
  const { open, bytesOf, textOf } = setUp("claude", { ".claude/settings.json": bytes });
  const [{ backup }] = open().write();
  expect(readFileSync(backup)).toEqual(bytes);
  expect(textOf(".claude/settings.json")).toContain("// Mine");
  expect(parse(textOf(".claude/settings.json")).hooks.PostToolUse).toHaveLength(2);
  open().remove();
  expect(bytesOf(".claude/settings.json")).toEqual(bytes);
  expect(readFileSync(backup)).toEqual(bytes);
});

it("replaces the hooks of an earlier installation, even in a group with the user's own", () => {
  const hooks = {
    UserPromptSubmit: [{ hooks: [{ command: "mine" }, { command: "gromit hook claude --brief" }] }],
  };
  const { open, textOf } = setUp("claude", { ".claude/settings.json": JSON.stringify({ hooks }) });
  open({ command: ["/old/node", "/old/dist/bin.js"], brief: true }).write();
  open().write();
  expect(textOf(".claude/settings.json")).not.toMatch(/old|--brief/);
  expect(JSON.parse(textOf(".claude/settings.json")).hooks.UserPromptSubmit).toEqual([
    { hooks: [{ command: "mine" }] },
  ]);
});

it("edits Codex's TOML as text", () => {
  const theirs = '# Mine\nmodel = "x"\n\n[mcp_servers.other]\ncommand = "y" # too\n';
  const { open, textOf, HOME } = setUp("codex", { ".codex/config.toml": theirs });
  open({ env: { HOME, GROMIT_HOME: "/data" } }).write();
  expect(textOf(".codex/config.toml")).toMatch(
    /^# Mine[\s\S]*\[mcp_servers.gromit.env\]\nGROMIT_HOME = "\/data"/,
  );
  open().remove();
  expect(textOf(".codex/config.toml")).toBe(theirs);
});

it.each([
  ["claude", ".claude.json", '{"a": '],
  ["claude", ".claude/settings.json", '{"hooks": {"SessionStart": 1}}'],
  ["cursor", ".cursor/mcp.json", "[]"],
  ["codex", ".codex/config.toml", "a = "],
  ["codex", ".codex/config.toml", 'mcp_servers = { other = { command = "y" } }'],
])("changes nothing of %s's if %s holds %j", (host, path, text) => {
  const { open, textOf } = setUp(host, { [path]: text });
  expect(() => open().write()).toThrow(path);
  expect(textOf(path)).toBe(text);
  expect(open().files.filter((file) => existsSync(file.path))).toHaveLength(1);
});

it("writes through a link, and keeps the permissions", () => {
  const { open, HOME, textOf } = setUp("gemini", {
    "dotfiles/gemini.json": '{"theme": 1}',
    ".gemini/other": "",
  });
  const link = join(HOME, ".gemini/settings.json");
  symlinkSync("../dotfiles/gemini.json", link);
  const { mode } = statSync(link);
  open().write();
  expect([lstatSync(link).isSymbolicLink(), statSync(link).mode]).toEqual([true, mode]);
  expect(Object.keys(JSON.parse(textOf("dotfiles/gemini.json")))).toEqual(["theme", "hooks", "mcpServers"]);
});

it("writes a command with no variable and no quote that cmd or PowerShell would misread, and reads it back", () => {
  const command = [String.raw`C:\Program Files\nodejs\node.exe`, String.raw`C:\tools\dist\bin.js`];
  const env = { HOME: tempFolder(), GROMIT_HOME: String.raw`D:\my data` };
  const setup = openSetup("gemini", { command, env, platform: "win32" });
  expect(setup.hookCommand).toBe(
    String.raw`C:"\Program Files\nodejs\node.exe" C:"\tools\dist\bin.js" hook gemini --home D:"\my data"`,
  );
  setup.write();
  expect(setup.installed()[0]).toEqual({ words: [...command, "hook", "gemini"], home: env.GROMIT_HOME });
});

it("writes a command that answers with nothing, and succeeds, when its program is gone", () => {
  const { hookCommand } = setUp("gemini").open();
  expect(execSync(hookCommand, { encoding: "utf8", stdio: "pipe" })).toBe("{}\n");
});

it("leaves alone a plugin of OpenCode's that has the name of ours", () => {
  const { open, textOf } = setUp("opencode", { ".config/opencode/plugins/gromit.js": "// Mine" });
  expect(() => open().write()).toThrow("a plugin of your own");
  open().remove();
  expect(textOf(".config/opencode/plugins/gromit.js")).toBe("// Mine");
});
