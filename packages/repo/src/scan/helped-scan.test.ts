import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";
import { createFileReader } from "./file-reader.js";
import { scanBackwards } from "./helped-scan.js";

it("takes the same snapshot whether a helper scans all, some or none of the new files", async () => {
  const { root, write } = createTestRepo({ "README.md": "# Shop\n" });
  write({
    ...Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`src/f${at}.js`, `let n = ${at};\n`])),
    ".agentignore": "zone/private.txt",
    "zone/private.txt": "hidden",
    "zone/logo.png": "\0",
    "zone/run": "#!/usr/bin/env python\n",
  });
  symlinkSync("../README.md", join(root, "zone/link.md"));
  const repo = await openRepo(root, { env: process.env });

  async function snapshotWith(messageCount) {
    const helper = { sent: 0, isStopped: false };
    function startHelper(paths) {
      const messages = scanBackwards(createFileReader(root), paths);
      return {
        takeRows: () => (helper.sent++ < messageCount ? structuredClone(messages.next().value ?? []) : []),
        stop: () => (helper.isStopped = true),
      };
    }
    const snapshot = await repo.snapshot({ startHelper });
    expect(helper.isStopped).toBe(true);
    return snapshot;
  }

  const alone = await repo.snapshot();
  for (const messageCount of [0, 3, Infinity]) {
    const helped = await snapshotWith(messageCount);
    expect(helped.files).toEqual(alone.files);
    expect(helped.fingerprint).toBe(alone.fingerprint);
    expect(await helped.readText("zone/run")).toBe("#!/usr/bin/env python\n");
  }
});

it("reads no file that the helper has read, and starts none for a few files", async () => {
  const { root, write } = createTestRepo({});
  write(Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`f${at}.txt`, "one\n"])));
  const repo = await openRepo(root, { env: process.env });
  let started = 0;
  function startHelper(paths) {
    started++;
    const rows = [...scanBackwards(createFileReader(root), paths)].flat();
    write({ "f7.txt": "one\ntwo\n" });
    return { takeRows: () => rows.splice(0), stop() {} };
  }
  const first = await repo.snapshot({ startHelper });
  expect(first.file("f7.txt").lines).toBe(1);

  write({ "new.txt": "" });
  const second = await repo.snapshot({ startHelper, previous: first.state });
  expect([started, second.file("f7.txt").lines]).toEqual([1, 2]);
});
