import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";

it("names a submodule in every answer whose search would have covered it", async () => {
  const { root, git, commit } = createTestRepo({ ...SHOP, "plan.md": "Feed the zebra" });
  git("submodule", "add", createTestRepo({ "zebra.js": "zebra" }).root, "libs/zoo");
  commit("Add a submodule");
  const memory = await openMemory({ repo: root, home: tempFolder() });
  const notice = "Not searched: `libs/zoo` (submodule).";

  expect((await memory.find("zebra")).unsearched).toEqual([{ path: "libs/zoo", reason: "submodule" }]);
  expect(renderPacket(await memory.brief("retry", { budget: 500 }))).toContain(notice);
  expect(renderPacket(await memory.context("spec", { spec: "plan.md" }))).toContain(notice);

  await expect(memory.show("libs/zoo/zebra.js")).rejects.toThrow("is in the submodule libs/zoo");

  expect(await memory.find("zebra", { within: "src" })).not.toHaveProperty("unsearched");
  for (const options of [{ within: "src" }, { exclude: (path) => path.startsWith("libs/") }]) {
    expect(renderPacket(await memory.brief("retry", options))).not.toContain("Not searched");
  }
});
