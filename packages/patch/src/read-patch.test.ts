import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { changeBetween, formatDiff, readPatch, replaceText } from "./internal.js";

const FILE = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\n";
const CHANGED = FILE.replace("b\n", "B\nBB\n");
const HEAD = "--- a/f.txt\n+++ b/f.txt\n";
const BODY = " a\n-b\n+B\n+BB\n c\n d\n e\n";
const read = (patch, files = { "f.txt": FILE }, more = {}) =>
  readPatch(patch, { path: "f.txt", read: async (path) => files[path], ...more });

/** What git makes of the canonical diff. */
function throughGit(change) {
  const cwd = tempFolder(change.before === undefined ? {} : { [change.path]: change.before });
  execFileSync("git", ["apply", "--whitespace=nowarn"], { cwd, input: formatDiff(change) });
  const file = join(cwd, change.to ?? change.path);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

it.each([
  ["counts too large", `${HEAD}@@ -1,7 +1,9 @@\n${BODY}`],
  ["counts larger than the file", `${HEAD}@@ -1,40 +1,41 @@\n a\n-b\n+B\n+BB\n c\n`],
  ["counts too small", `${HEAD}@@ -1,2 +1,2 @@\n a\n-b\n+B\n+BB\n`],
  ["no counts", `${HEAD}@@ ... @@\n${BODY}`],
  ["a wrong line number", `${HEAD}@@ -70,5 +70,6 @@\n${BODY}`],
  ["no file header", `@@\n${BODY}`],
  ["no hunk header", `${HEAD}${BODY}`],
  ["no trailing context or final newline", `${HEAD}@@ -1,2 +1,3 @@\n a\n-b\n+B\n+BB`],
  ["context without its space", `${HEAD}@@\na\n-b\n+B\n+BB\nc\n`],
  [
    "a fence and prose",
    `Here:\n\n\`\`\`diff\n${HEAD}@@ -1,9 +1,9 @@\n a\n-b\n+B\n+BB\n\`\`\`\n- It is done.`,
  ],
  ["prose with a list", `${HEAD}@@ -1,5 +1,6 @@\n${BODY}\nWhat it does:\n- Shouts\n`],
  ["an indent", `1. Apply:\n${`\`\`\`\n${HEAD}@@\n${BODY}\`\`\``.replace(/^/gm, "   ")}`],
  ["CRLF and a BOM", `\ufeff${HEAD}@@\n${BODY}`.replaceAll("\n", "\r\n")],
  ["dates and no prefixes", `--- f.txt\t2024-01-01 10:00:00\n+++ f.txt 2024-01-02 10:00:00\n@@\n${BODY}`],
  ["an envelope", `*** Begin Patch\n*** Update File: f.txt\n@@ class\n@@ method\n${BODY}*** End Patch`],
])("reads a diff with %s", async (_, patch) => {
  const { changes } = await read(patch);
  expect([changes.length, changes[0].after, throughGit(changes[0])]).toEqual([1, CHANGED, CHANGED]);
});

it.each([
  ["CRLF", "a\r\nb\r\nc\r\n", " a\n-b\n+B\n+C\n", "a\r\nB\r\nC\r\nc\r\n"],
  ["mixed endings", "a\r\nb\nc\r\n", " a\n-b\n+B\n c\n+d\n", "a\r\nB\nc\r\nd\r\n"],
  ["a BOM", "\ufeffa\nb\n", "+first\n a\n", "\ufefffirst\na\nb\n"],
  ["trailing spaces", "a  \nb\n", " a\n-b\n+B\n", "a  \nB\n"],
  ["no final newline", "a\nb", " b\n+c\n", "a\nb\nc"],
  ["a newline added on purpose", "a\nb", "-b\n\\ No newline at end of file\n+b\n", "a\nb\n"],
  ["a fence in it", "```\na\n```\n", " ```\n-a\n+b\n ```\n", "```\nb\n```\n"],
])("keeps the bytes of a file with %s", async (_, before, body, after) => {
  const [change] = (await read(`@@\n${body}`, { "f.txt": before })).changes;
  expect([change.after, throughGit(change)]).toEqual([after, after]);
});

it("reads new, empty, deleted and renamed files, and assumptions", async () => {
  const patch = `--- /dev/null
+++ "b/gr\\303\\266\\303\\237e neu.txt"
@@ -0,0 +1,5 @@
+new
diff --git a/empty b/empty
new file mode 100644
--- a/gone.txt
+++ /dev/null
@@ -1 +0,0 @@
-x
diff --git a/old name b/a/new name
rename from old name
rename to a/new name
diff --git a/f.txt b/g.txt
rename from f.txt
rename to g.txt
--- a/f.txt
+++ b/g.txt
@@
${BODY}Assumption: one
**Assumptions:**
- two`;
  const { changes, assumptions } = await read(patch, { "f.txt": FILE, "gone.txt": "x\n", "old name": "y\n" });
  expect(changes.map((change) => [change.path, change.to, throughGit(change)])).toEqual([
    ["größe neu.txt", undefined, "new\n"],
    ["empty", undefined, ""],
    ["gone.txt", undefined, undefined],
    ["old name", "a/new name", "y\n"],
    ["f.txt", "g.txt", CHANGED],
  ]);
  expect(assumptions).toEqual(["one", "two"]);
});

it.each([
  ["I would change b to B.", /no diff/],
  [`${HEAD}@@ -1,5 +1,6 @@\n a\n-b\n+B\n`, /cut off/],
  [`${HEAD}@@ -1,10 +1,11 @@\n${BODY}`, /cut off/],
  [`\`\`\`diff\n${HEAD}@@\n${BODY}`, /never closed/],
  [HEAD, /no hunk/],
  ["@@\n a\n-x\n+B\n", /has "x" where line 2 is "b"/],
  ["@@\n a\n-b\n+B\n...\n-k\n+K\n", /has "..." where line 3/],
  ["@@\n a\n-  b\n+B\n", /has " {2}b"/],
  ["@@ -2,0 +3 @@\n+B\n", /no context/],
  ["@@\n a\n-b\n+b\n", /changes nothing/],
  ["@@\n-b\n+B\n@@\n-b\n+C\n", /Two hunks/],
  ["--- /dev/null\n+++ b/f.txt\n@@\n+x\n", /exists already/],
  ["--- a/f.txt\n+++ /dev/null\n@@\n-a\n", /not all of its lines/],
  ["--- a/no.txt\n+++ b/no.txt\n@@\n-a\n", /doesn't exist/],
  ["--- /dev/null\n+++ b/../x\n@@\n+x\n", /not within/],
  ["--- /dev/null\n+++ b/.GIT/hooks/x\n@@\n+x\n", /inside .git/],
  ["diff --git a/x b/x\nnew file mode 120000\n", /can't be applied/],
])("refuses %j", async (patch, message) => {
  await expect(read(patch)).rejects.toMatchObject({
    code: "PATCH_INVALID",
    message: expect.stringMatching(message),
  });
});

it.each([1, 4, 9])("refuses context that matches twice, though the header says line %i", async (line) => {
  const patch = `@@ -${line},2 +${line},2 @@\n a\n-b\n+B\n`;
  await expect(read(patch, { "f.txt": "a\nb\nc\na\nb\n" })).rejects.toThrow(/more than once, at lines 1.* 4/);
});

it("matches a redaction, and neither writes nor gives away the secret", async () => {
  const before = "key = hunter2\r\nport = 1\r\n";
  const redact = (text) => text.replaceAll("hunter2", "[REDACTED]");
  const patched = (body) => read(`@@\n${body}`, { "f.txt": before }, { redact });
  const after = "key = hunter2\r\nport = 2\r\n";

  const [change] = (await patched(" key = [REDACTED]\n-port = 1\n+port = 2\n")).changes;
  expect([change.after, formatDiff(change, redact).includes("hunter2")]).toEqual([after, false]);
  expect(replaceText(before, { path: "f", old: "]\nport = 1", new: "]\nport = 2" }, redact).after).toBe(
    after,
  );
  expect(changeBetween({ path: "f", before, after: redact(after) }, redact).after).toBe(after);
  await expect(patched("-key = [REDACTED]\n+KEY = [REDACTED]\n")).rejects.toThrow(/would write/);
  expect(() => replaceText(before, { path: "f", old: "key", new: "KEY" }, redact)).toThrow(/would write/);
  await expect(read("@@\n a\n-b\n", { "f.txt": `a\n${before}` }, { redact })).rejects.toThrow(
    /key = \[REDACTED]/,
  );
});

it("replaces text only where that is certain", () => {
  const replace = (old, all) => replaceText("x.y\r\nx.y\nz", { path: "f", old, new: "$&\n", all }).after;
  expect(replace("x.y", true)).toBe("$&\r\n\r\n$&\n\nz");
  expect(() => replace("x.y")).toThrow(/more than once, at lines 1.* 2/);
  expect(() => replace("x_y")).toThrow(/is not in/);
});

it("gives more context only to the hunk that would match twice", () => {
  const before = `${FILE}${"1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n".repeat(2)}end\n`;
  const after = before.replace("b\n", "B\n").replace(/7\n(?=8\n9\n10\nend)/, "seven\n");
  const diff = formatDiff(changeBetween({ path: "f", before, after }));
  expect(diff.match(/^@@.*/gm)).toEqual(["@@ -1,5 +1,5 @@", "@@ -23,11 +23,11 @@"]);
});
