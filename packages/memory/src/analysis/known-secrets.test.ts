import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { withSession } from "../derive/session.js";
import { wireParts } from "../parts.js";
import { attach } from "../projects/attach.js";
import { openWorktree } from "../worktree/worktree.js";

const SECRET = "hunter2swordfish";
const ASSIGNMENT = `def connect():\n    pass\n\nGREETING=${SECRET}\n`;

/** Gives a function that reads a file as a query does once the index is open. */
async function setUp(files) {
  const repo = createTestRepo(files);
  const parts = wireParts({ home: tempFolder() });
  const worktree = openWorktree(parts, await attach(parts, repo.root));
  const read = (path) =>
    withSession(worktree, async (session) => ({
      hasNoSecrets: (await session.analysis()).redactedLinesOf(path)?.length === 0,
      showsSecret: (await session.readText(path)).includes(SECRET),
    }));
  return { ...repo, read };
}

const SKIPPED = { hasNoSecrets: true, showsSecret: true };
const REDACTED = { hasNoSecrets: false, showsSecret: false };

it("redacts a file that gains a secret, both when it is indexed and from the cache", async () => {
  const { read, write } = await setUp({ "db.py": ASSIGNMENT });
  expect(await read("db.py")).toEqual(SKIPPED);

  write({ "db.py": `def connect():\n    password = "${SECRET}"\n` });
  expect([await read("db.py"), await read("db.py")]).toEqual([REDACTED, REDACTED]);
});

// Python's grammar reads both names, but every value is a secret in a `.env` file.
it("redacts a copy whose name makes a secret of the same bytes", async () => {
  const { read } = await setUp({ "db.py": ASSIGNMENT, ".env.py": ASSIGNMENT });
  expect([await read("db.py"), await read(".env.py")]).toEqual([SKIPPED, REDACTED]);
});

it("redacts a file that is renamed to such a name", async () => {
  const { read, git } = await setUp({ "db.py": ASSIGNMENT });
  expect(await read("db.py")).toEqual(SKIPPED);

  git("mv", "db.py", ".env.py");
  expect(await read(".env.py")).toEqual(REDACTED);
});

it("gives the same text from the known lines as from a search, however many they are", async () => {
  const key = `-----BEGIN PRIVATE KEY-----\r\n${"MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcw\r\n".repeat(3)}-----END PRIVATE KEY-----`;
  const files = {
    "few.py": `\ufeffa = 1\r\npassword = "${SECRET}"  # [REDACTED]\r\nkey = """${key}"""\r\nb = 2`,
    "many.py": `password = "${SECRET}"\n`.repeat(500),
  };
  const parts = wireParts({ home: tempFolder() });
  const worktree = openWorktree(parts, await attach(parts, createTestRepo(files).root));
  await withSession(worktree, async (session) => {
    const { redactedLinesOf } = await session.analysis();
    expect(Object.keys(files).map((path) => redactedLinesOf(path)?.length)).toEqual([4, undefined]);
    for (const path of Object.keys(files))
      expect(await session.readText(path)).toBe(await session.snapshot.readText(path));
  });
});
