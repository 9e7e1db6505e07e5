import { join } from "node:path";
import { tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import { WalkUpDiscoverer } from "./index.js";

const FILES = { "AGENTS.md": "root", "a/b/CLAUDE.md": "near", "a/b/GEMINI.md": "other" };

it("gives each file once, nearest first, and again after an edit or a compaction", () => {
  const root = tempFolder(FILES);
  const walker = new WalkUpDiscoverer({ root });
  expect(walker.discover("a/b/c.ts")).toEqual([
    { path: "a/b/CLAUDE.md", content: "near", level: 2, fileName: "CLAUDE.md" },
    { path: "AGENTS.md", content: "root", level: 0, fileName: "AGENTS.md" },
  ]);
  expect([walker.discover("a/b/d.ts"), walker.cache.size]).toEqual([[], 2]);
  writeFiles(root, { "AGENTS.md": "edited" });
  expect(walker.discover("a/b/c.ts")).toMatchObject([{ content: "edited" }]);
  walker.handleCompact();
  expect(walker.discover("a/b/c.ts")).toHaveLength(2);
});

it("collects after a file is read or written, until it is flushed", () => {
  const root = tempFolder(FILES);
  const walker = new WalkUpDiscoverer({ root, fileNames: ["GEMINI.md"] });
  walker.handlePostTool({ tool: "Bash", input: { path: "a/b/c.ts" } });
  walker.handlePostTool({ tool: "Read", input: null });
  expect(walker.flushPending()).toBe("");
  walker.handlePostTool({ tool: "write_file", input: { file_path: join(root, "a/b/c.ts") } });
  expect([walker.flushPending(), walker.flushPending()]).toEqual([
    "From `a/b/GEMINI.md`:\n\n```text\nother\n```",
    "",
  ]);
});

it("marks a cut, which splits no character, and keeps what didn't fit for the next event", () => {
  const root = tempFolder({ "AGENTS.md": "根".repeat(900), "a/AGENTS.md": "近".repeat(900) });
  const walker = new WalkUpDiscoverer({ root, maxFileKB: 1, maxTotalKB: 1.5 });
  const [first, second] = [walker.discover("a/x"), walker.discover("a/x")];
  expect(first).toMatchObject([{ content: expect.stringMatching(/^近+\n\[cut/) }]);
  expect(Buffer.byteLength(first[0].content)).toBeLessThanOrEqual(1024);
  expect(second).toMatchObject([{ path: "AGENTS.md" }]);
});
