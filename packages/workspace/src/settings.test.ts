import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { loadSettings } from "./settings.js";

function load(content) {
  const path = tempFolder(content ? { "config.toml": content } : {});
  return loadSettings({ path, settingsFile: join(path, "config.toml") });
}

it("gives the defaults when there is no file", async () => {
  expect(await load()).toEqual({ budget: {}, rules: { global: true }, extractors: [] });
});

it("reads a file saved by a Windows editor, and passes tables it doesn't know", async () => {
  const text = "\ufeff[budget]\r\ntask = 3000\r\n[later]\r\nx = 1\r\n";
  expect(await load(Buffer.from(text, "utf16le"))).toMatchObject({ budget: { task: 3000 } });
});

it.each([
  ["[budget]\ntask = = 1", /config\.toml: line 2/],
  ['[budget]\ntask = "big"', /config\.toml: budget\.task/],
  ["[budget]\ntsak = 1", /tsak/],
])("names the mistake in %j", async (text, message) => {
  await expect(load(text)).rejects.toMatchObject({
    code: "SETTINGS_INVALID",
    message: expect.stringMatching(message),
  });
});
