import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createOutliner } from "@gromit/outline";
import { createTestRepo, fingerprintFolder, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "./index.js";

// Nothing here is exotic, yet each has broken a tool of this kind.

async function open(root, options = {}) {
  const warnings = [];
  const home = options.home ?? tempFolder();
  const memory = await openMemory({
    repo: root,
    home,
    onWarning: ({ message }) => warnings.push(message),
    ...options,
  });
  const stored = (name) => JSON.parse(readFileSync(join(home, "projects", memory.project, name), "utf8"));
  return {
    memory,
    home,
    warnings,
    found: async (query) => (await memory.find(query)).files.map(({ path }) => path),
    brief: async (task, how) => renderPacket(await memory.brief(task, how)),
    facts: async () => (await memory.inspect()).facts.map(({ content }) => content),
    entry: (path) => stored("artifacts/sourcemap.json").entries.find((entry) => entry.path === path),
  };
}

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

it("a linked worktree gives the facts that a checkout does", async () => {
  const { root, git } = createTestRepo(SHOP);
  const linked = join(tempFolder(), "linked");
  git("worktree", "add", linked);
  expect(await (await open(linked)).facts()).toEqual(await (await open(root)).facts());
});

it("a submodule is recorded with its commit, not read, and mentioned once", async () => {
  const inner = createTestRepo({ "zebra.js": "zebra" });
  const { root, git, commit } = createTestRepo(SHOP);
  git("submodule", "add", inner.root, "inner");
  commit("Add a submodule");
  const { found, warnings, entry } = await open(root);

  expect([await found("zebra"), await found("zebra")]).toEqual([[], []]);
  expect(entry("inner").skipped).toContain(inner.git("rev-parse", "HEAD"));
  expect(warnings).toEqual([expect.stringMatching(/^inner is not indexed/)]);
});

it("names in other alphabets, or with spaces, quotes or line feeds, are all indexed", async () => {
  const names = ["订单/服务.cs", "a b.js", `it's "q".js`, "line\nfeed.js"];
  const { found } = await open(
    createTestRepo(Object.fromEntries(names.map((name) => [name, "// zebra"]))).root,
  );
  expect((await found("zebra")).sort()).toEqual(names.sort());
});

it("a file in Shift-JIS is outlined, with a warning", async () => {
  const bytes = Buffer.concat([
    Buffer.from("# "),
    Buffer.from([0x93, 0xfa, 0x96, 0x7b]),
    Buffer.from("\ndef feed(): pass\n"),
  ]);
  const { memory, warnings } = await open(createTestRepo({ "zoo.py": bytes }).root);
  expect((await memory.show("zoo.py")).symbols).toMatchObject([{ name: "feed", start_line: 2 }]);
  expect(warnings).toEqual([expect.stringMatching(/^zoo\.py is not valid UTF-8/)]);
});

it("manifests, workflows and sources in UTF-16 with CRLF give the clean files' facts", async () => {
  const clean = {
    ...SHOP,
    "requirements.txt": "flask==3.0\npytest\n",
    "app.py": "import flask\n",
    Makefile: "lint:\n\truff check \\\n\t  .\n",
    ".github/workflows/ci.yml": "on: push\njobs:\n  a:\n    steps:\n      - run: go vet ./...\n",
  };
  const saved = Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, utf16(text)]));
  const facts = await (await open(createTestRepo(clean).root)).facts();

  expect(facts.join("\n")).toMatch(/flask/i);
  expect(await (await open(createTestRepo(saved).root)).facts()).toEqual(facts);
});

it("links that loop or leave the root are listed and not followed", async () => {
  const { root } = createTestRepo(SHOP);
  symlinkSync("..", join(root, "src/loop"));
  symlinkSync(join(tempFolder({ "outside.js": "zebra" }), "outside.js"), join(root, "out.js"));
  const { found, entry } = await open(root);

  expect(await found("zebra")).toEqual([]);
  expect([entry("src/loop").skipped, entry("out.js").skipped]).toEqual([
    "a symbolic link",
    "a symbolic link",
  ]);
});

it("a repository with no commit is read from its working files", async () => {
  const { root, write } = createTestRepo();
  write(SHOP);
  const { memory } = await open(root);
  expect(await memory.brief("retries")).toMatchObject({
    git_sha: null,
    files: expect.arrayContaining([expect.objectContaining({ path: "src/net/retry.js" })]),
  });
});

it("the commit at which a shallow clone was cut is not taken for a change", async () => {
  const origin = createTestRepo(SHOP);
  origin.commit("Fix retry", { "src/net/retry.js": "// fixed" });
  const root = join(tempFolder(), "clone");
  origin.git("clone", "--depth=1", pathToFileURL(origin.root).href, root);
  const { memory, entry } = await open(root);

  await memory.inspect();
  expect(entry("src/net/retry.js").modified).toBeNull();
  origin.git("-C", root, "fetch", "--unshallow");
  await memory.inspect();
  expect(entry("src/net/retry.js").modified).toMatch(/^\d{4}-/);
});

it("a huge minified file and an LFS pointer are listed with the reason, and never shown", async () => {
  const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:zebra\nsize 9\n";
  const { brief, entry } = await open(
    createTestRepo({ "app.js": "zebra(1);".repeat(350_000), "model.py": pointer }).root,
  );
  expect(await brief("zebra")).toContain("No file matches");
  expect([entry("app.js").skipped, entry("model.py").skipped]).toEqual(["minified", "a Git LFS pointer"]);
});

it("a special token counts as the text that it is", async () => {
  const { memory } = await open(
    createTestRepo({ "stop.py": `STOP = [\n${'  "<|endoftext|>",\n'.repeat(30)}]\n` }).root,
  );
  const packet = await memory.brief("STOP endoftext");
  expect(packet.files).toEqual([{ path: "stop.py", ranges: [[1, 32]] }]);
  expect(packet.token_count).toBeGreaterThan(30 * 7);
});

it("configuration keeps its keys and loses its secrets, in the packet and in the index", async () => {
  const yaml =
    "spring:\n  datasource:\n    password: swordfish\n    url: jdbc:mysql://app:marlin77@db/shop\n";
  const { brief, found, home } = await open(createTestRepo({ "application.yml": yaml }).root);

  expect(await brief("datasource")).toContain(
    "password: [REDACTED]\n    url: jdbc:mysql://app:[REDACTED]@db/shop",
  );
  expect(await found("swordfish marlin77")).toEqual([]);
  for (const file of Object.keys(fingerprintFolder(home)))
    expect(readFileSync(join(home, file), "latin1")).not.toMatch(/swordfish|marlin/);
});

it("git decides what is ignored, also from a subfolder", async () => {
  const { root, write } = createTestRepo({ ".gitignore": "*.gen.js\n", "src/.gitignore": "!keep.gen.js\n" });
  write({
    ".git/info/exclude": "local.js\n",
    "src/deep/local.js": "zebra",
    "src/drop.gen.js": "zebra",
    "src/keep.gen.js": "zebra",
  });
  expect(await (await open(join(root, "src"))).found("zebra")).toEqual(["src/keep.gen.js"]);
});

it("a checkout that leaves a clean status is noticed", async () => {
  const { root, git, commit } = createTestRepo(SHOP);
  commit("Add", { "zebra.js": "" });
  const { found } = await open(root);
  expect(await found("zebra")).toEqual(["zebra.js"]);
  git("checkout", "HEAD~");
  expect(await found("zebra")).toEqual([]);
});

it("an index that an older version wrote is not trusted", async () => {
  const { root } = createTestRepo(SHOP);
  const outliner = {
    ...createOutliner(),
    version: "old",
    outline: async () => ({ definitions: [], imports: [] }),
  };
  const old = await open(root, { outliner });
  expect((await old.memory.show("src/net/retry.js")).imports).toEqual([]);
  expect((await (await open(root, { home: old.home })).memory.show("src/net/retry.js")).imports).toEqual([
    "src/net/backoff.js",
  ]);
});

it("a merge in conflict shows the file as it stands, and counts it as changed", async () => {
  const { root, git, commit } = createTestRepo({ "limit.js": "const limit = 1;\n" });
  git("checkout", "-b", "side");
  commit("Side", { "limit.js": "const limit = 2;\n" });
  git("checkout", "main");
  commit("Main", { "limit.js": "const limit = 3;\n" });
  expect(() => git("merge", "side")).toThrow();
  const { brief, memory } = await open(root);

  expect(await brief("limit")).toContain(readFileSync(join(root, "limit.js"), "utf8"));
  expect(renderPacket(await memory.briefChanged())).toContain("1 file changed");
});

it("files outside a sparse checkout, or deleted from disk, are simply absent", async () => {
  const { root, git } = createTestRepo(SHOP);
  git("sparse-checkout", "set", "src/net");
  rmSync(join(root, "src/net/backoff.js"));
  const { found, warnings } = await open(root);

  expect(await found("invoice palette backoff")).not.toEqual(
    expect.arrayContaining([expect.stringMatching(/billing|ui|backoff/)]),
  );
  expect(await found("retry")).toEqual(["src/net/retry.js"]);
  expect(warnings).toEqual([]);
});

it("a repository that another user owns is refused with git's own remedy", async () => {
  const { root } = createTestRepo(SHOP);
  const env = { ...process.env, GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
  await expect(open(root, { env })).rejects.toMatchObject({
    remedy: expect.stringContaining(`safe.directory ${root}`),
  });
});

it("a deeply nested source file costs nothing but its own outline", async () => {
  const deep = `const a = ${"[\n".repeat(50_000)}${"]\n".repeat(50_000)}`;
  const { memory } = await open(createTestRepo({ ...SHOP, "deep.js": deep }).root);
  expect((await memory.show("src/net/retry.js")).symbols).toMatchObject([{ name: "retry" }]);
});
