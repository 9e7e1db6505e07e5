import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { runProcess } from "@gromit/process";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openPermissions } from "../permissions.js";

const HAS_RIPGREP = spawnSync("rg", ["--version"]).status === 0;
const DENY = ["read(private/)", "read(src/keys.txt)"];

/** Every line of a denied file has SECRET in it: in the work tree, in the index and in the history. */
function setUp() {
  const repo = createTestRepo({
    "lib/deep/a.js": "x = 1\n",
    "src/keys.txt": "x SECRET\n",
    "private/pay.txt": "x SECRET 1\n",
    "private/gone.txt": "x SECRET gone\n",
  });
  repo.git("rm", "--quiet", "private/gone.txt");
  repo.write({ "lib/deep/a.js": "x = 2\n", "private/pay.txt": "x SECRET 2\n" });
  repo.git("commit", "--quiet", "--all", "--message", "Change both");
  repo.write({ "lib/deep/a.js": "x = 3\n", "private/pay.txt": "x SECRET 3\n" });
  symlinkSync("lib/deep", join(repo.root, "link"));

  const run = (command) =>
    runProcess(["bash", "-c", command], { cwd: repo.root, env: process.env, timeoutMs: 30_000 });
  async function decideEach(commands: string[], settings) {
    const { examine } = await openPermissions({ root: repo.root, ...settings });
    const decisions = {};
    for (const command of commands)
      decisions[command] = (await examine({ tool: "bash", command }, run)).decision;
    return decisions;
  }
  async function expectEach(commands: string[], settings, decision: string) {
    const expected = Object.fromEntries(commands.map((command) => [command, decision]));
    expect(await decideEach(commands, settings)).toEqual(expected);
  }
  async function listLeaking(commands: string[]) {
    const leaking: string[] = [];
    for (const command of commands) if ((await run(command)).output.includes("SECRET")) leaking.push(command);
    return leaking;
  }
  return { ...repo, expectEach, listLeaking };
}

it("denies each command that shows a denied file, whatever the mode or an allow rule says", async () => {
  const { expectEach, listLeaking } = setUp();
  const commands = [
    "sort -m private/pay.txt",
    "cat -- -m private/pay.txt",
    "cat -- -name private/pay.txt",
    "grep -r x",
    "grep -rh -e x src",
    "grep -r --include='*.txt' x .",
    "cd link/../src && cat keys.txt",
    "git show",
    "git show --stat -p",
    "git show HEAD~1:private/gone.txt",
    "git show -s :private/pay.txt",
    "git --no-pager log -p",
    "git log -U0 -- '*gone.txt'",
    "git log -p --skip 1 -1",
    "git diff",
    "git diff HEAD~1 HEAD",
    "cd lib && git diff",
    "git blame HEAD~1 -- private/gone.txt",
  ];
  expect(await listLeaking(commands)).toEqual(commands);
  await expectEach(commands, { mode: "auto", deny: DENY }, "deny");
  await expectEach(commands.slice(0, 8), { mode: "bypass", allow: ["bash"], deny: DENY }, "deny");
  await expectEach(["timeout 9 git diff", "sh -c 'git diff'"], { mode: "bypass", deny: DENY }, "deny");
});

it("asks about a command whose files can't be told, even under an allow rule", async () => {
  const { expectEach, listLeaking, git } = setUp();
  const hash = (name) => git("rev-parse", name).trim();
  const commands = [
    `git show ${hash("HEAD:private/pay.txt")}`,
    `git show ${hash("HEAD:private")}:pay.txt`,
    `git diff ${hash("HEAD~1:private")} ${hash("HEAD:private")}`,
    "git log -p --full-diff -- lib",
    "git status -vv",
    "git grep -h x",
    "git -C . log -p --word-diff",
    `git cat-file -p ${hash("HEAD:private/pay.txt")}`,
    "grep -d recurse x .",
  ];
  expect(await listLeaking(commands)).toEqual(commands);
  await expectEach(commands, { mode: "auto", allow: ["bash(git *)"], deny: DENY }, "ask");
  await expectEach(["git -C lib commit -m log"], { allow: ["bash(git *)"], deny: DENY }, "allow");
});

it("asks about a search that a link takes out of the project", async () => {
  const { expectEach, root } = setUp();
  symlinkSync(tempFolder({ "far.txt": "x\n" }), join(root, "lib/far"));
  await expectEach(["grep -R x lib"], { mode: "auto" }, "ask");
});

it("rules alike on a search of the history, whether or not a denied file holds the text", async () => {
  await setUp().expectEach(
    ["git log -SSECRET -1", "git log -Sabsent -1"],
    { mode: "auto", deny: DENY },
    "deny",
  );
});

it("allows the same programs where they keep away from denied files", async () => {
  const { expectEach, listLeaking } = setUp();
  const commands = [
    "sort -m -k 2 lib/deep/a.js | head -5",
    "grep -rn private lib",
    "grep -r --include='*.js' x .",
    "cd lib && grep -r x",
    "find . -path ./private -prune -o -name '*.js' -print",
    "git status -sb",
    "git log --oneline --stat -20",
    "git log -p -- lib",
    "git show --stat",
    "git show HEAD:lib/deep/a.js",
    "git show HEAD -- lib",
    "git diff -- . ':!private'",
    "git diff --cached",
    "git blame -L 1,1 lib/deep/a.js",
  ];
  expect(await listLeaking(commands)).toEqual([]);
  await expectEach(commands, { mode: "plan", deny: DENY }, "allow");
});

it("asks before git shows a protected file, though that is only in the history", async () => {
  const { expectEach, git, write } = setUp();
  await expectEach(["git log -p", "git show", "git diff"], { mode: "auto" }, "allow");
  write({ ".env": "KEY=1\n" });
  git("add", "--force", ".env");
  git("commit", "--quiet", "--message", "Add it");
  git("rm", "--quiet", ".env");
  await expectEach(
    ["git log -p", "git show", "git diff --cached", "git show HEAD:.env"],
    { mode: "auto" },
    "ask",
  );
});

it("denies a search of a parent folder by ripgrep, but not of a pipe", async () => {
  const { expectEach } = setUp();
  const settings = { mode: "auto", deny: DENY };
  await expectEach(["rg x .", "rg x", "rg -e x -A 2 src", "ls | rg x < /dev/null"], settings, "deny");
  await expectEach(["rg -n private lib", "cd lib && rg x", "ls | rg x"], settings, "allow");
});

it.runIf(HAS_RIPGREP)("goes by ripgrep's own globs, types and ignore files", async () => {
  const { expectEach, listLeaking, write } = setUp();
  const settings = { mode: "auto", deny: DENY };
  const narrowed = ["rg -t js x .", "rg -g '!private' -g '!keys.txt' x ."];
  await expectEach(narrowed, settings, "allow");
  write({ ".ignore": "*.txt\n" });
  await expectEach(["rg x ."], settings, "allow");
  const widened = ["rg -u x .", "rg -g='*.txt' x ."];
  await expectEach(widened, settings, "deny");
  expect(await listLeaking([...narrowed, "rg x .", ...widened])).toEqual(widened);
});

it("denies a tool in the place of grep a folder with a denied file", async () => {
  const { judge } = await openPermissions({ root: setUp().root, mode: "auto", deny: DENY });
  const decide = (reads) => judge({ tool: "grep", reads, isRecursive: true }).decision;
  expect([decide("src"), decide("lib")]).toEqual(["deny", "allow"]);
});
