import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { loadProviderSettings, loadSettings } from "./settings.js";

function load(content, read = loadSettings) {
  const path = tempFolder(content ? { "config.toml": content } : {});
  return read({ path, settingsFile: join(path, "config.toml") });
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
  ['[budget]\ntask = "big"', /config\.toml: line 2: budget\.task/],
  ["\n[Budgets]\ntask = 900", /line 2: Budgets: Call that "budget"/],
  ['[[extractor]]\nname = "a"\npath = "a"', /Call that "extractors"/],
  ["[budget]\n\n# mine\ntsak = 1", /line 4: budget\.tsak/],
  ['[[extractors]]\nname = "a"\npath = "a"\n[[extractors]]\nname = "b"', /line 4: extractors\.1\.path/],
])("names the mistake in %j", async (text, message) => {
  await expect(load(text)).rejects.toMatchObject({
    code: "SETTINGS_INVALID",
    message: expect.stringMatching(message),
  });
});

it.each([
  ['[provider]\ndefault = "ollama"\nmodle = "x"', /config\.toml: line 3: provider\.modle/],
  ['[provider.api_keys]\nopenai = "SECRET"\n"my box" = 7', /line 3: provider\.api_keys\.my box/],
  ['[provider]\n\napi_keys = "SECRET"', /line 3: provider\.api_keys/],
  ["\nprovider.context_sizes = { ollama = 0 }", /line 2: provider\.context_sizes\.ollama/],
])("names the mistake in %j only to what needs a model, and quotes no key", async (text, message) => {
  await expect(load(text, loadProviderSettings)).rejects.toThrow(message);
  await expect(load(text, loadProviderSettings)).rejects.not.toThrow("SECRET");
  expect(await load(text)).toMatchObject({ budget: {} });
});
