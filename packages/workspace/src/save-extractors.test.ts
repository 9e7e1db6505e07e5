import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { loadSettings, saveExtractors } from "./internal.js";

function setUp(text) {
  const path = tempFolder({ "config.toml": text });
  const root = { path, settingsFile: join(path, "config.toml") };
  return { root, read: () => readFileSync(root.settingsFile, "utf8") };
}

it("adds and removes an extractor, and leaves the user's comments and line ends alone", async () => {
  const text =
    '# Mine\n[[extractors]] # old\npath = "/a.js"\nname = "a"\n\n# Small\n[budget]\ntask = 900\n'.replaceAll(
      "\n",
      "\r\n",
    );
  const { root, read } = setUp(text);
  const { extractors } = await loadSettings(root);

  await saveExtractors(root, [...extractors, { name: "b", path: 'C:\\it "is"\\b.js' }]);
  expect((await loadSettings(root)).extractors.map(({ path }) => path)).toEqual([
    "/a.js",
    'C:\\it "is"\\b.js',
  ]);
  await saveExtractors(root, extractors);
  expect(read()).toBe(text);
});

it("refuses a file that it would have to rewrite", async () => {
  const text = 'extractors = [{ name = "a", path = "/a.js" }]';
  const { root, read } = setUp(text);
  await expect(saveExtractors(root, [])).rejects.toMatchObject({ code: "SETTINGS_INVALID" });
  expect(read()).toBe(text);
});

it.each(["utf8", "utf16le"])(
  "keeps the byte order mark and the encoding of a file in %s",
  async (encoding) => {
    const { root } = setUp(Buffer.from("\ufeff# Café\r\n", encoding));
    await saveExtractors(root, [{ name: "a", path: "/a.js" }]);
    expect(readFileSync(root.settingsFile, encoding)).toBe(
      '\ufeff# Café\r\n\r\n[[extractors]]\r\nname = "a"\r\npath = "/a.js"\r\n',
    );
  },
);
