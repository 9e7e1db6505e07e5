import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { findOurCommands, readJson, withHooks, withServer } from "./json-settings.js";

const withCommand = (command) => JSON.stringify({ hooks: { Stop: [{ hooks: [{ command }] }] } });

it.each([
  ['node /a/apps/cli/dist/bin.js hook claude --brief || echo "{}"', true],
  ["GROMIT_HOME=/w node '/my tools/@gromit/cli/dist/bin.js' hook codex", true],
  ['node C:"\\my tools\\cli\\dist\\bin.js" hook gemini', true],
  ["node /opt/notifier/dist/bin.js hook stop", false],
  ["notify-me; tee log | gromit hook claude", false],
])("takes %s for Gromit's own hook: %s", (command, isOurs) => {
  expect(findOurCommands(withCommand(command))).toEqual(isOurs ? [command] : []);
  expect(withHooks(withCommand(command), {}).includes("hook ")).toBe(!isOurs);
});

it("doesn't take another package's script for Gromit's", () => {
  const folder = tempFolder({ "package.json": '{"name": "notifier"}' });
  expect(findOurCommands(withCommand(`node ${folder}/dist/bin.js hook claude`))).toEqual([]);
});

it("leaves a comment on its line, and an object that holds only a comment", () => {
  const text = '{\n  "mcpServers": {\n    // "old": {}\n  },\n  "vim": true // I like vim\n}\n';
  const written = withServer(withHooks(text, { Stop: [{ command: "gromit hook claude" }] }), {
    command: "gromit",
  });
  expect(written).toContain('"vim": true, // I like vim\n');
  const removed = withServer(withHooks(written, {}), undefined);
  expect([readJson(removed), removed]).toEqual([
    readJson(text),
    expect.stringMatching(/\/\/ "old".*true +\/\/ I like vim\n/s),
  ]);
});
