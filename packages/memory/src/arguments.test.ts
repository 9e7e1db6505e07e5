import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openExtractors, openMemory, openProjects, renderPacket } from "./index.js";
import { openRules } from "./rules.js";

const open = (options) => openMemory({ repo: createTestRepo(SHOP).root, home: tempFolder(), ...options });
const refusal = (message) => ({ code: "INVALID_ARGUMENT", message: expect.stringMatching(message) });

it.each([
  [(memory) => memory.brief({ task: "retry" }), /^brief was called wrongly: task/],
  [(memory) => memory.brief("retry", 4000), /options/],
  [(memory) => memory.brief("retry", { budget: "4000" }), /options\.budget/],
  [(memory) => memory.brief("retry", { files: "src/ui/theme.js" }), /options\.files/],
  [(memory) => memory.brief("retry", { exclude: ["docs"] }), /options\.exclude/],
  [(memory) => memory.guide({ short: "no" }), /options\.short/],
  [(memory) => memory.countTokens(5), /^countTokens .*text/],
  [(memory) => memory.doctrine.export("xml"), /^export .*format/],
  [(memory) => memory.show(), /^show .*file/],
  [(memory) => memory.facts.why(7), /^why .*id/],
  [(memory) => memory.doctrine.add("Be brief"), /^add .*rule/],
  [(memory) => memory.doctrine.add({ summary: "Be brief", paths: ["src"] }), /under "scope"/],
])("names the mistake in %s, and stores nothing", async (call, message) => {
  const memory = await open();
  await expect(call(memory)).rejects.toMatchObject(refusal(message));
  expect(await memory.doctrine.list()).toEqual([]);
});

it.each([
  [(home) => openProjects({ home }).attach({ path: "." }), /^attach .*path/],
  [(home) => openProjects({ home }).detach("shop", { force: "no" }), /options\.force/],
  [(home) => openExtractors({ home }).add(), /^add .*specifier/],
  [(home) => openRules({ home }).rulesFor(["a.ts"]), /must be a string/],
  [(home) => openMemory({ home, repo: "" }), /options\.repo/],
])("names the mistake in %s", async (call, message) => {
  await expect(call(tempFolder())).rejects.toMatchObject(refusal(message));
});

it("doesn't open the current folder for a repository that is given in another way", async () => {
  const { root } = createTestRepo(SHOP);
  await expect(openMemory(root)).rejects.toMatchObject(refusal(/options/));
  await expect(openMemory({ path: root, home: tempFolder() })).rejects.toMatchObject(refusal(/under "repo"/));
});

it("says that a packet has to be awaited before it is rendered", async () => {
  const pending = (await open()).brief("retry");
  expect(() => renderPacket(pending)).toThrow(/other than a packet/);
  expect(renderPacket(await pending)).toContain("function retry");
});

it("refuses a counter that gives no number, with which no budget would hold", async () => {
  const memory = await open({ countTokens: async (text) => text.length });
  await expect(memory.brief("retry")).rejects.toMatchObject(refusal(/must return a number/));
});
