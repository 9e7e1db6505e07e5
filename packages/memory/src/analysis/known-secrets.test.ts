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
      hasNoSecrets: (await session.analysis()).hasNoSecrets(path),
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
