import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createTestRepo, GROMIT, run, SHOP, tempFolder, writeFiles } from "@gromit/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it, onTestFinished } from "vitest";

async function connect(
  cwd,
  options,
  { command = process.execPath, args = [GROMIT, "mcp"], env, roots } = {},
) {
  const client = new Client({ name: "test", version: "1" }, options);
  const errors = [];
  if (roots)
    client.setRequestHandler("roots/list", () => ({
      roots: roots.map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  client.onerror = (error) => errors.push(error);
  await client.connect(
    new StdioClientTransport({
      command,
      args,
      cwd,
      env: { HOME: tempFolder(), PATH: process.env.PATH, ...env },
      stderr: "ignore",
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input = {}, how) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, how);
    return `${isError ? "ERROR " : ""}${content[0].text}`;
  };
  return { client, call, errors };
}

it.each([
  ["2025-11-25", {}],
  ["2026-07-28", { versionNegotiation: { mode: "auto" } }],
])(
  "serves every tool and the guide on revision %s, and sees edits between calls",
  async (revision, options) => {
    const { root, write } = createTestRepo({ ...SHOP, "broken.js": Buffer.from([0, 1, 2]) });
    // It starts outside the repository, and so must ask for the client's roots.
    const withRoots = { ...options, capabilities: { roots: {} } };
    const { client, call, errors } = await connect(tempFolder(), withRoots, { roots: [tempFolder(), root] });
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);

    const progress = [];
    expect(
      await call(
        "brief",
        { task: "retries never stop", budget: 900 },
        { onprogress: (each) => progress.push(each) },
      ),
    ).toContain("function retry");
    expect(progress.at(-1)).toMatchObject({ progress: progress.at(-1).total });
    expect(JSON.parse(await call("show", { file: "src/net/retry.js" })).imports).toEqual([
      "src/net/backoff.js",
    ]);
    expect(await call("refs", { symbol: "backoff" })).toContain("src/net/retry.js:9 in retry: await backoff");
    expect(await call("refs", { symbol: "bakoff" })).toMatch(/^ERROR .*Did you mean backoff/);
    expect(await call("impact", { symbol: "backoff" })).toContain("npm test -- test/retry.test.js");
    expect(await call("show", { symbol: "retry" })).toMatch(/await backoff[\s\S]*Calls \(1\)/);
    expect(await call("rules", { file: "src/net/new.js" })).toContain("needs a timeout");
    const [fact] = JSON.parse(
      (await run(["node", GROMIT, "-C", root, "facts", "list", "--json"])).stdout,
    ).facts;
    expect(JSON.parse(await call("why", { id: fact.id })).evidence[0].text).toContain("shop");
    expect((await client.readResource({ uri: "gromit://guide" })).contents[0].text).toBe(await call("guide"));

    const [id] = /f-\w+/.exec(await call("remember", { note: "Gateways ban", cite: "src/net/retry.js:5" }));
    expect(await call("recall", { words: "gateway" })).toContain(
      `${id} by \`test\` on \`src/net/retry.js:5\``,
    );
    expect(await call("forget", { id })).toBe(`Forgot ${id}.`);

    write({ "src/zebra.js": "export const zebra = 1;" });
    expect(JSON.parse(await call("find", { task: "zebra" })).files[0].path).toBe("src/zebra.js");
    expect(await call("brief", { changed: true })).toContain("added: `src/zebra.js`");
    expect(await call("brief", { task: "zebra", within: "src/ui", files: ["src/ui/theme.js"] })).toMatch(
      /^(?!.*const zebra).*teal/s,
    );
    expect(errors).toEqual([]);
  },
);

it("describes its tools briefly and says which write, takes another directory, and explains a failure", async () => {
  const { client, call } = await connect(tempFolder());
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => (annotations.readOnlyHint ? name : `${name} writes`))).toEqual([
    "brief",
    "find",
    "show",
    "refs",
    "impact",
    "rules",
    "remember writes",
    "recall",
    "forget writes",
    "why",
    "guide",
  ]);
  const described = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input: inputSchema.properties,
  }));
  expect(countTokens(JSON.stringify(described))).toBeLessThan(1250);
  expect(client.getInstructions()).toContain("Call remember when");

  expect(await call("guide")).toMatch(/^ERROR .*`directory`/);
  const directory = createTestRepo(SHOP).root;
  expect(await call("rules", { file: "a.js", directory: `${directory}-typo` })).toMatch(
    /^ERROR .*doesn't exist/,
  );
  expect(await call("show", { file: "retry.js", directory })).toMatch(
    /^ERROR .*Did you mean src\/net\/retry.js/,
  );
  expect(await call("guide", { directory, short: true })).toContain("npm test");
});

it("sets up commands that work as they are written, which doctor then checks", async () => {
  const [HOME, { root }] = [
    tempFolder(),
    createTestRepo({ ...SHOP, "HAWK.md": "Hawk rule", ".cursor/rules/r.mdc": "---\nglobs: *.py\n---\nR" }),
  ];
  const env = { HOME, GROMIT_HOME: join(HOME, "my data") };
  const gromit = (...args) => run([process.execPath, GROMIT, ...args], { cwd: root, env });
  expect((await gromit("setup", "codex", "--write")).stdout).toContain("trust the new hooks");
  await gromit("setup", "claude", "--write");

  const read = (path) => readFileSync(join(HOME, path), "utf8");
  const { command } = JSON.parse(read(".claude/settings.json")).hooks.PostToolUse[0].hooks[0];
  const input = JSON.stringify({
    session_id: "s",
    cwd: root,
    hook_event_name: "PostToolUse",
    tool_name: "Read",
    tool_input: { file_path: "a.js" },
  });
  expect(execSync(command, { input, env: { PATH: "" }, encoding: "utf8" })).toContain("Hawk rule");
  expect(
    await (await connect(root, {}, JSON.parse(read(".claude.json")).mcpServers.gromit)).call("guide"),
  ).toContain("npm test");

  expect(await gromit("doctor")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/claude: Set up[\s\S]*No file matches "\*.py".*\n +Fix: /),
  });
  expect((await gromit("doctor", "--strict")).code).toBe(1);
  writeFiles(HOME, { ".claude.json": read(".claude.json").replace(process.execPath, "/gone/node") });
  expect(await gromit("doctor")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("/gone/node, which no longer exists"),
  });
});

it("refuses an unknown argument by listing the known ones, and rules outside a repository", async () => {
  const { call } = await connect(tempFolder());
  expect(await call("find", { task: "x", folder: "src" })).toMatch(
    /^ERROR .*folder.*task, within, limit, directory/s,
  );
  expect(await call("rules", { file: "src/a.js" })).toMatch(/^ERROR .*not in a git repository.*`directory`/);
});

it("gives a detached repository none of the doctrine of the next one of its name", async () => {
  const home = tempFolder();
  const [ours, theirs] = [createTestRepo(SHOP), createTestRepo({ "other.js": "" })];
  const gromit = (root, ...args) =>
    run(["node", GROMIT, "-C", root, ...args], { env: { GROMIT_HOME: home } });
  const { call } = await connect(ours.root, {}, { env: { GROMIT_HOME: home } });
  expect(await call("guide")).toContain("Agent guide: sample\n");

  await gromit(ours.root, "project", "detach", "sample");
  await gromit(theirs.root, "doctrine", "add", "Their rule");
  const guide = await call("guide");
  expect(guide).toContain("Agent guide: sample-2\n");
  expect(guide).not.toContain("Their rule");
});
