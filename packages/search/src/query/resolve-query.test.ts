import { describe, expect, it } from "vitest";
import { definitionsIn, setUp } from "../testing.js";

async function search(texts, query) {
  const readFile = async (path) => ({ text: texts[path], definitions: definitionsIn(texts[path]) });
  return (await setUp().index(texts)).search(query, { readFile });
}

async function listNamed(paths, query) {
  const { hits } = await search(Object.fromEntries(paths.map((path) => [path, "words"])), query);
  const isNamed = ({ name, value }) => (name === "named" || name === "frames") && value > 0;
  return hits.filter(({ signals }) => signals.some(isNamed)).map(({ path }) => path);
}

describe("a path", () => {
  const PATHS = [
    "web/(auth)/[slug]/layout.tsx",
    "web/(blog)/[slug]/layout.tsx",
    "web/@modal/layout.tsx",
    "routes/cart/+page.svelte",
    "routes/shop/+page.svelte",
    "routes/notes.$noteId.tsx",
    "pages/[...rest].vue",
    "Game Code/Enemy Spawner.cs",
    "Spawner.cs",
    "lib/pay/fee.go",
    "lib/ship/fee.go",
    "文档/说明.py",
  ];

  it.each([
    ["see web/(blog)/[slug]/layout.tsx.", "web/(blog)/[slug]/layout.tsx"],
    ["broken (in (auth)/[slug]/layout.tsx)", "web/(auth)/[slug]/layout.tsx"],
    ["It fails\n at Layout (/srv/web/(blog)/[slug]/layout.tsx:4:2)", "web/(blog)/[slug]/layout.tsx"],
    ["C:\\web\\(auth)\\[slug]\\layout.tsx", "web/(auth)/[slug]/layout.tsx"],
    ["https://host.invalid/blob/web/(blog)/%5Bslug%5D/layout.tsx", "web/(blog)/[slug]/layout.tsx"],
    ["fix @modal/layout.tsx", "web/@modal/layout.tsx"],
    ["fix `shop/+page.svelte`", "routes/shop/+page.svelte"],
    ["fix notes.$noteId.tsx", "routes/notes.$noteId.tsx"],
    ["fix pages/[...rest].vue", "pages/[...rest].vue"],
    ["the timer in Game Code/Enemy Spawner.cs is off", "Game Code/Enemy Spawner.cs"],
    ["open Game\\ Code/Enemy\\ Spawner.cs", "Game Code/Enemy Spawner.cs"],
    ["the timer in Spawner.cs is off", "Spawner.cs"],
    ["まずlib/ship/fee.goを直す", "lib/ship/fee.go"],
    ["fix “pay/fee.go”", "lib/pay/fee.go"],
    ["请更新文档/说明.py的内容", "文档/说明.py"],
  ])("in %j names its file alone", async (query, path) => {
    expect(await listNamed(PATHS, query)).toEqual([path]);
  });

  it("names nothing by the end of another name, or of another package's path", async () => {
    expect(await listNamed(PATHS, "fix Old-Spawner.cs and vendor/other/fee.go")).toEqual([]);
  });
});

describe("a name with no extension", () => {
  const PATHS = ["LICENSE", "Procfile", "ops/Jenkinsfile", "bin/deploy", "setup"];

  it.each([
    ["The Procfile starts two workers", ["Procfile"]],
    ["cache words in the jenkinsfile.", ["ops/Jenkinsfile"]],
    ["the year in LICENSE", ["LICENSE"]],
    ["`deploy` hangs", ["bin/deploy"]],
    ["./setup hangs", ["setup"]],
    ["check the license after setup and deploy", []],
  ])("in %j names %j", async (query, paths) => {
    expect(await listNamed(PATHS, query)).toEqual(paths);
  });
});

describe("a slip", () => {
  const TEXTS = {
    "a.ts": "function scheduleRetry",
    "b.ts": "function serialize\n\nfunction stride\n\nfunction parseV2",
    "c.ts": "schedule retry serialise",
  };

  it.each([
    ["scheduleRtery", "a.ts", "defines scheduleRetry, one swap of letters from scheduleRtery"],
    ["why is `sheduleRetry` so slow", "a.ts", "defines scheduleRetry, one letter from sheduleRetry"],
    ["serrialize loses nested dates at midnight", "b.ts", "defines serialize, one letter from serrialize"],
    ["Codec.strife()", "b.ts", "defines stride, one letter from strife"],
  ])("in %j finds the defined name, and says so", async (query, path, reason) => {
    const { hits, isWeak } = await search(TEXTS, query);
    expect([hits[0].path, hits[0].reasons, isWeak]).toEqual([path, [reason], false]);
  });

  it.each(["serialise", "add stripe billing", "parseV3", "serrialyze"])("isn't seen in %j", async (query) => {
    const { hits } = await search(TEXTS, query);
    expect(hits.flatMap(({ reasons }) => reasons).join()).not.toContain(" from ");
  });
});
