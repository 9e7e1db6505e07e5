import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, GROMIT, run, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

function setUp(files = SHOP) {
  const repo = createTestRepo(files, { name: "shop" });
  const GROMIT_HOME = tempFolder();
  const gromit = (args, { env, ...options } = {}) =>
    run([process.execPath, GROMIT, ...args], { cwd: repo.root, env: { GROMIT_HOME, ...env }, ...options });
  const json = async (args, options) => JSON.parse((await gromit([...args, "--json"], options)).stdout);
  const start = (args) =>
    spawn(process.execPath, [GROMIT, ...args], { cwd: repo.root, env: { ...process.env, GROMIT_HOME } });
  return { ...repo, gromit, json, start };
}

it.each([
  [["breif", "x"], 2, /Did you mean brief/],
  [["status"], 2, /Did you mean project status/],
  [["brief"], 2, /a task or --changed/],
  [["brief", "--changed", "nowhere"], 2, /names no commit/],
  [["brief", " "], 2, /task is empty/],
  [["brief", "x", "--budget", "4k"], 2, /whole number/],
  [["context", "build", "--level", "spec"], 2, /--spec/],
  [["find", "retries never stop", "--in", "src", "docs"], 2, /docs would become part of the task/],
  [["brief", "--file", "src/net/retry.js", "src/ui/theme.js", "-"], 2, /theme\.js would become/],
  [["-C", "nowhere", "rules", "a.js"], 1, /nowhere doesn't exist/],
  [["project", "attach", ".", "--name", "../x"], 2, /can't be a project's name/],
  [["brief", "retry", "--budget", "5"], 1, /too small/],
  [["show", "missing.js"], 1, /missing\.js is not a file/],
  [["refs", "bakoff"], 1, /defines nothing named bakoff.\nDid you mean backoff/],
  [["impact", "backoff", "--depth", "0"], 2, /from 1 to 20/],
  [["project", "status", "other"], 1, /no project named "other"/],
  [["context", "build", "--level", "task", "--spec", "docs/plan.md", "--task", "T9"], 1, /T001, T002/],
])("refuses %j with %i, a reason and no stack trace", async (args, code, reason) => {
  const result = await setUp().gromit(args);
  expect(result).toEqual({ code, stdout: "", stderr: expect.stringMatching(reason) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

it("takes paths from the current folder and a task from standard input, and prints paths from the root", async () => {
  const { json, root } = setUp();
  const cwd = join(root, "src/net");
  const input = Buffer.from("\ufeffretry\r\n", "utf16le");

  expect(await json(["show", "retry.js"], { cwd })).toMatchObject({ path: "src/net/retry.js" });
  expect(await json(["find", "-", "--in", "../billing"], { cwd, input })).toEqual({
    weak: false,
    files: [
      { path: "src/billing/invoice.js", score: expect.any(Number), reasons: ["text has retry"], symbols: [] },
    ],
  });
  expect((await json(["brief", "retry", "--file", "../ui/theme.js"], { cwd })).files[0]).toEqual({
    path: "src/ui/theme.js",
    ranges: [[1, 1]],
  });
});

it("takes a task without its quotes, and a file as a packet or a trace names it", async () => {
  const { json } = setUp();
  for (const command of ["find", "brief"])
    expect(await json([command, "invoice", "total"])).toEqual(await json([command, "invoice total"]));
  for (const place of [":5", ":4-12", ":5:17"])
    expect((await json(["show", `src/net/retry.js${place}`])).path).toBe("src/net/retry.js");
  for (const command of [["rules"], ["facts", "list", "--path"]])
    expect(await json([...command, "package.json:2"])).toEqual(await json([...command, "package.json"]));
});

it("refuses JSON that would repeat each unknown use under hundreds of namesakes", async () => {
  const repeat = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");
  const { gromit, json } = setUp({
    "jobs.py": repeat(710, (at) => `class Job${at}:\n    def run(self): pass\n`),
    "main.py": repeat(710, (at) => `def start${at}(job): job.run()\n`),
  });
  expect(await gromit(["refs", "run", "--json"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("504,100 uses of run"),
  });
  expect((await json(["refs", "Job7.run"])).definitions[0].uses).toHaveLength(710);
});

it("lists uses and impact, with paths from the current folder", async () => {
  const { gromit, json, root } = setUp();
  const cwd = join(root, "src/net");
  expect((await gromit(["refs", "retry.js:retry", "--in", "../billing"], { cwd })).stdout).toBe(
    `function retry at src/net/retry.js:4-12
  Resolved uses (2):
    src/billing/invoice.js:1: import { retry } from "../net/retry.js";
    src/billing/invoice.js:7 in sendInvoice: export const sendInvoice = (mail) => retry(mail);
`,
  );
  expect(await json(["impact", "backoff.js", "--depth", "1"], { cwd })).toMatchObject({
    reached: [{ path: "src/net/retry.js", name: "retry", line: 9, depth: 1 }],
    tests: ["test/retry.test.js"],
  });
});

it("says when a level has no use for an option", async () => {
  const { gromit } = setUp();
  const build = (level) =>
    gromit(["context", "build", "--level", level, "--spec", "docs/plan.md", "--task", "T001"]);
  expect(await build("project")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('no use for "spec" or "task"'),
  });
  expect(await build("spec")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('no use for "task"'),
  });
  expect(await build("task")).toMatchObject({ code: 0, stderr: "" });
});

it("narrows a packet at the task level as it does a brief", async () => {
  const { json } = setUp();
  const narrowing = ["--in", "src/billing", "--file", "src/ui/theme.js"];
  expect(await json(["context", "build", "--level", "task", "--task", "retry", ...narrowing])).toEqual(
    await json(["brief", "retry", ...narrowing]),
  );
});

it("gives the rules for a new file, named from the root or from the current folder", async () => {
  const { json, root } = setUp();
  const cwd = join(root, "src/billing");
  expect((await json(["rules", "src/net/new.js"], { cwd })).path).toBe("src/net/new.js");
  expect((await json(["rules", "tax/new.js"], { cwd })).path).toBe("src/billing/tax/new.js");
});

it("adds, edits and removes rules, and loses none of those added at once", async () => {
  const { gromit, json } = setUp();
  const added = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((n) => json(["doctrine", "add", `Rule ${n}`, "--scope", "a", "--scope", "b"])),
  );
  await gromit(["doctrine", "edit", added[0].id, "Rule one", "--everywhere"]);
  await gromit(["doctrine", "remove", added[1].id]);

  const { rules } = await json(["doctrine", "list"]);
  expect(rules.map(({ summary, scope }) => `${summary} ${scope}`).sort()).toEqual(
    [3, 4, 5, 6].map((n) => `Rule ${n} a,b`).concat("Rule one "),
  );
  expect(await gromit(["project", "detach", "shop"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/5 doctrine rules[\s\S]*--yes/),
  });
});

it("edits the rules in an editor, and keeps an edit that it can't accept", async () => {
  const { gromit, json } = setUp();
  await gromit(["doctrine", "add", "Old words"]);
  const folder = tempFolder({
    "edit.cjs":
      'const fs = require("fs"); const [, , to, file] = process.argv; fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("Old", to));',
  });
  const editor = (to) => ({ env: { VISUAL: `node ${join(folder, "edit.cjs")} ${to}`, TMPDIR: folder } });

  const { code, stderr } = await gromit(["doctrine", "edit"], editor("'\"Broken'"));
  expect(code).toBe(1);
  expect(readFileSync(/kept in (.*)\.$/m.exec(stderr)[1], "utf8")).toContain("Broken words");
  expect(await json(["doctrine", "edit"], editor("New"))).toMatchObject({
    rules: [{ summary: "New words" }],
  });
});

it("lets no escape sequence from a repository reach the terminal", async () => {
  const { gromit, json } = setUp({ "a\u001b[2J\u009b.js": "// retry \u001b]0;title\u0007\n" });
  for (const args of [
    ["find", "retry"],
    ["brief", "retry"],
    ["find", "retry", "--json"],
  ]) {
    expect((await gromit(args)).stdout).toMatch(/^[\P{Cc}\n]+$/u);
  }
  expect((await json(["find", "retry"])).files[0].path).toBe("a\u001b[2J\u009b.js");
});

it("writes the report outside the repository, and never inside", async () => {
  const { gromit, json, root } = setUp();
  const { path } = await json(["project", "report"]);
  expect(path.startsWith(root)).toBe(false);
  expect(readFileSync(path, "utf8")).toMatch(/^<!doctype html>[\s\S]*npm test/i);
  expect(await gromit(["project", "report", "--output", "report.html"])).toMatchObject({
    code: 2,
    stdout: "",
  });
});

it("ends quietly when its reader goes away", async () => {
  const child = setUp().start(["brief", "retry"]);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: [] });
});

it("exits with 130 when it is interrupted", async () => {
  const child = setUp().start(["brief", "-"]);
  // More than a pipe holds, so the write ends only once the command is reading.
  await new Promise((written) => child.stdin.write("x".repeat(1_000_000), written));
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
});

it("indexes a large repository on worker threads, to the same answers as file by file", async () => {
  const source = (file) =>
    Array.from(
      { length: 400 },
      (_, n) => `export function step${file}x${n}(queue) { return drain(queue, ${n}); }`,
    ).join("\n");
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, file) => [`src/f${file}.js`, source(file)]),
  );
  const [together, inParts] = [setUp(files), setUp(Object.fromEntries(Object.entries(files).slice(0, 30)))];
  await inParts.gromit(["project", "inspect"]);
  inParts.write(files);

  const ask = ["find", "drain step7x9", "--limit", "60", "--json"];
  const answer = await together.gromit(ask);
  expect(answer).toEqual({ ...(await inParts.gromit(ask)), stderr: "" });
  expect(JSON.parse(answer.stdout).files).toHaveLength(60);
});
