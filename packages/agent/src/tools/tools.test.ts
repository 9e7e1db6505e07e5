import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { setUp } from "../testing.js";

const READ = ["read", { path: "f.txt" }];
const edit = (input) => ["edit", { path: "f.txt", ...input }];
const NO_PROOF = { permission: { mode: "accept_edits" } };

async function after(calls, before, options) {
  const shop = await setUp([calls], { files: { "f.txt": before }, ...NO_PROOF, ...options });
  await shop.agent.send("zzz");
  return [shop.read("f.txt"), shop.results().at(-1)];
}

it.each([edit({ old: "b\nc", new: "B\nc" }), edit({ diff: "```diff\n@@ -9,9 +9,9 @@\n a\n-b\n+B\n```" })])(
  "keeps a BOM, line endings and a secret through %s %j",
  async (...call) => {
    const [text] = await after([READ, call], "\ufeffa\r\nb\r\nc\r\nkey=hunter2\r\n");
    expect(text).toBe("\ufeffa\r\nB\r\nc\r\nkey=hunter2\r\n");
  },
);

it("keeps a BOM and line endings through write", async () => {
  const [text] = await after([READ, ["write", { path: "f.txt", content: "a\nB\n" }]], "\ufeffa\r\nb\r\n");
  expect(text).toBe("\ufeffa\r\nB\r\n");
});

it("keeps each untouched line's ending when it rewrites a file that mixes them", async () => {
  const [text] = await after(
    [READ, ["write", { path: "f.txt", content: "a\nb\nC\nd\n" }]],
    "a\r\nb\nc\r\nd\r\n",
  );
  expect(text).toBe("a\r\nb\nC\r\nd\r\n");
});

it.each([
  [[["write", { path: "~/f.txt", content: "x" }]], /can't start with ~/],
  [[edit({ old: "b", new: "B" })], /haven't read/],
  [[READ, edit({ old: "a", new: "A" })], /more than once/],
  [[READ, edit({ diff: "@@ -1,4 +1,4 @@\n a\n-b\n" })], /cut off/],
  [[READ, edit({ diff: "--- /dev/null\n+++ b/.env\n@@\n+x\n" })], /must only change f.txt/],
  [[READ, edit({ old: "key=", new: "KEY=" })], /would write \[REDACTED]/],
  [[["write", { path: "copy.txt", content: "key=[REDACTED]" }]], /never written/],
  [[["bash", { command: "echo key=[REDACTED] > f.txt" }]], /stands for a secret/],
  [[["read", { file: "f.txt" }]], /not valid: path/],
  [[["grep", { pattern: "(" }]], /can't be used/],
])("refuses %j, and changes nothing", async (calls, message) => {
  const before = "a\nb\na\nkey=hunter2\n";
  expect(await after(calls, before)).toEqual([before, expect.stringMatching(message)]);
});

it("refuses a file that changed since it was read, or while the user was asked", async () => {
  const turns = [[READ], [edit({ old: "a", new: "A" })], [READ], [edit({ old: "a", new: "A" })]];
  const shop = await setUp(
    () => {
      if (turns.length === 3) shop.write({ "f.txt": "a, mine\n" });
      return turns.shift() ?? "Done.";
    },
    {
      files: { "f.txt": "a\n" },
      permission: { mode: "auto" },
      async ask() {
        shop.write({ "f.txt": "a, mine again\n" });
        return "yes";
      },
    },
  );
  await shop.agent.send("zzz");
  expect(shop.results().filter((text) => text.includes("has changed since you read it"))).toHaveLength(2);
  expect(shop.read("f.txt")).toBe("a, mine again\n");
});

it("searches without showing a secret, a denied file or what a link leads to", async () => {
  const calls = [
    ["grep", { pattern: "needle" }],
    ["grep", { pattern: "hunter" }],
    ["glob", { pattern: "*.txt" }],
    ["list", { path: "private" }],
    ["brief", { task: "needle" }],
    ["grep", { pattern: "(a+)+$", glob: "slow" }],
  ];
  const files = {
    "f.txt": 'x\nneedle password="hunter2"\n',
    "private/p.txt": "needle private\n",
    ".env": "needle=1\n",
    slow: `${"a".repeat(60)}!`,
  };
  const shop = await setUp([calls], { files, permission: { mode: "auto", deny: ["read(private)"] } });
  symlinkSync(join(tempFolder({ far: "needle far\n" }), "far"), join(shop.root, "link"));
  await shop.agent.send("Find the needle");

  expect(shop.results()).toEqual([
    'f.txt:2:needle password="[REDACTED]"',
    "Nothing matches.",
    "f.txt",
    expect.stringContaining("read(private) denies"),
    expect.stringContaining("f.txt"),
    expect.stringContaining("timed out"),
  ]);
  expect(JSON.stringify(shop.requests.at(-1).messages)).not.toMatch(
    /hunter2|needle private|needle far|needle=/,
  );
});

it("shows nothing of a denied file, as a definition, a line or a link", async () => {
  const paths = ["private/views.py:page", "private/views.py:2", "templates/page.html"];
  const files = {
    "private/views.py": 'def page(request):\n    return render(request, "page.html", needle)\n',
    "templates/page.html": "<p>",
  };
  const shop = await setUp([paths.map((path) => ["show", { path }])], {
    files,
    permission: { mode: "auto", deny: ["read(**/views.py)"] },
  });
  await shop.agent.send("Look");

  expect(shop.results()).toHaveLength(3);
  expect(shop.results().join()).not.toMatch(/needle|request|"page"/);
  expect(shop.results()[2]).toContain('"links":[]');
});

it("bounds a command's time and output", async () => {
  const shop = await setUp([[["bash", { command: "seq 200000; sleep 100", timeout_seconds: 1 }]]]);
  await shop.agent.send("zzz");
  expect(shop.results()[0]).toMatch(/^1\n.{9000,30100}\n200000\n\[ended after 1 s]$/s);
});

const canConfine =
  spawnSync("bwrap", ["--ro-bind", "/", "/", "--unshare-all", "--proc", "/proc", "true"]).status === 0;

it.runIf(canConfine)("confines a command to the project, without its secrets or a network", async () => {
  const listener = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void listener.close());
  const outside = tempFolder();
  const probe = `echo made > made.txt; echo x > ${outside}/x; echo x > .git/x; cat .env; git log --oneline | wc -l
    (echo > /dev/tcp/127.0.0.1/${listener.address().port}) && echo reached`;

  for (const enabled of [true, false]) {
    const shop = await setUp([[["bash", { command: "bash probe.sh 2> /dev/null" }]]], {
      files: { "probe.sh": probe, ".env": "hidden\n" },
      sandbox: { enabled },
    });
    await shop.agent.send("zzz");
    expect([shop.results()[0], shop.read("made.txt")]).toEqual([
      enabled ? "1\n[exit code 1]" : "hidden\n1\nreached",
      "made\n",
    ]);
    expect([existsSync(join(outside, "x")), existsSync(join(shop.root, ".git/x"))]).toEqual([
      !enabled,
      !enabled,
    ]);
  }
});

it("redacts a file that it reads by that file's syntax alone", async () => {
  const redact = (text, path) => (path.endsWith(".js") ? text.replace("Lozinka", "[REDACTED]") : text);
  const [, result] = await after([READ], "password: Lozinka\n", { redact });
  expect(result).toContain("1|password: Lozinka\n");
});
