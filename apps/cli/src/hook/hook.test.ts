import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import {
  createTestRepo,
  fingerprintFolder,
  GROMIT,
  run,
  SHOP,
  tempFolder,
  writeFiles,
} from "@gromit/testing";
import { expect, it, vi } from "vitest";

const FILES = {
  ...SHOP,
  "src/net/HAWK.md": "HAWK_RULE",
  "CLAUDE.md": "CLAUDE_RULE",
  "GEMINI.md": "GEMINI_RULE",
};

/** Each host's payloads, as its documentation or the running agent gives them. */
const claudeLike = (cwd) => ({ session_id: "s1", transcript_path: "/t.jsonl", cwd });
const cursorLike = (cwd) => ({
  conversation_id: "c1",
  generation_id: "g1",
  cursor_version: "2.4",
  workspace_roots: [cwd],
  user_email: null,
});
const HOSTS = {
  claude: {
    common: claudeLike,
    start: { hook_event_name: "SessionStart", source: "startup" },
    touch: (cwd, path) => ({
      hook_event_name: "PostToolUse",
      tool_name: "Read",
      tool_input: { file_path: join(cwd, path) },
      tool_response: {},
    }),
    compact: [
      { hook_event_name: "SessionStart", source: "compact" },
      { hook_event_name: "PostCompact", trigger: "auto" },
    ],
    prompt: "UserPromptSubmit",
  },
  codex: {
    common: (cwd) => ({ ...claudeLike(cwd), transcript_path: null, model: "m" }),
    start: { hook_event_name: "SessionStart", source: "startup" },
    touch: (_, path) => ({
      hook_event_name: "PostToolUse",
      tool_name: "apply_patch",
      tool_input: { command: `*** Begin Patch\n*** Update File: ${path}\n@@\n-a\n+b\n*** End Patch` },
    }),
    compact: [{ hook_event_name: "SessionStart", source: "compact" }],
    prompt: "UserPromptSubmit",
  },
  gemini: {
    common: claudeLike,
    start: { hook_event_name: "SessionStart", source: "startup" },
    touch: (_, path) => ({
      hook_event_name: "AfterTool",
      tool_name: "read_file",
      tool_input: { file_path: path },
      tool_response: { llmContent: "x" },
    }),
    compact: [{ hook_event_name: "PreCompress", trigger: "manual" }],
    prompt: "BeforeAgent",
  },
  cursor: {
    common: cursorLike,
    start: { hook_event_name: "sessionStart", session_id: "c1" },
    touch: (cwd, path) => ({
      hook_event_name: "postToolUse",
      tool_name: "Shell",
      tool_input: { command: `cat ${path}`, working_directory: cwd },
      tool_output: "{}",
    }),
    compact: [{ hook_event_name: "preCompact", trigger: "auto" }],
    prompt: "beforeSubmitPrompt",
  },
};

function setUp(host, { files = FILES, repo = createTestRepo(files, { name: "shop" }), env: more } = {}) {
  const env = { GROMIT_HOME: tempFolder(), CLAUDE_PROJECT_DIR: "", ...more };
  const gromit = (args, input) => run([process.execPath, GROMIT, ...args], { cwd: repo.root, env, input });
  async function send(payload, ...flags) {
    const { code, stdout, stderr } = await gromit(
      ["hook", host, ...flags],
      JSON.stringify({ ...HOSTS[host].common(repo.root), ...payload }),
    );
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    const output = JSON.parse(stdout);
    if (output.hookSpecificOutput)
      expect(output.hookSpecificOutput.hookEventName).toBe(payload.hook_event_name);
    return (
      (host === "cursor" ? output.additional_context : output.hookSpecificOutput?.additionalContext) ?? ""
    );
  }
  const touch = (path, extra) => send({ ...HOSTS[host].touch(repo.root, path), ...extra });
  return { ...repo, env, gromit, send, touch };
}

const marksIn = (text) => (text.match(/\w+_RULE|timeout|small commits/g) ?? []).sort();

it.each([
  ["claude", ["GEMINI_RULE", "HAWK_RULE", "small commits", "timeout"]],
  ["codex", ["CLAUDE_RULE", "GEMINI_RULE", "HAWK_RULE", "timeout"]],
  ["gemini", ["CLAUDE_RULE", "HAWK_RULE", "small commits", "timeout"]],
  ["cursor", ["CLAUDE_RULE", "GEMINI_RULE", "HAWK_RULE"]],
])(
  "takes %s through a session: the guide, what it doesn't load itself once, and all again after compaction",
  async (host, marks) => {
    const { gromit, send, touch, root } = setUp(host);
    await gromit(["doctrine", "add", "Be brief"]);
    await gromit(["project", "inspect"]);
    const before = fingerprintFolder(root);

    expect(await send(HOSTS[host].start)).toMatch(/npm test[\s\S]*Be brief/);
    await gromit(["doctrine", "add", "Mind the net", "--scope", "src/net"]);
    const first = await touch("src/net/retry.js");
    expect(marksIn(first)).toEqual(marks);
    expect(first).toContain("Mind the net");
    expect(first).not.toContain("Be brief");
    expect(await touch("src/net/backoff.js")).toBe("");

    let again = "";
    for (const payload of HOSTS[host].compact) again += await send(payload);
    again += await touch("src/net/retry.js");
    expect(marksIn(again)).toEqual(marks);
    // Cursor sends what it got at the start with every request.
    for (const text of ["npm test", "Be brief"])
      expect(again.split(text).length - 1).toBe(host === "cursor" ? 0 : 1);

    const packet = await send(
      { hook_event_name: HOSTS[host].prompt, prompt: "the invoice total is wrong" },
      "--brief",
    );
    expect(packet).toContain("export function invoiceTotal");
    expect(fingerprintFolder(root)).toEqual(before);
  },
);

it("gives no packet without --brief, for chatter, or when nothing matches", async () => {
  const { gromit, send } = setUp("claude");
  await gromit(["project", "inspect"]);
  const prompt = (text, ...flags) => send({ hook_event_name: "UserPromptSubmit", prompt: text }, ...flags);
  expect(await prompt("retries never stop")).toBe("");
  for (const text of ["ok, retry that please", "/review the retry code", "calibrate the telescope mirror"])
    expect(await prompt(text, "--brief")).toBe("");
});

it.each([
  [{ "AGENTS.md": "A_RULE" }, []],
  [{ "AGENTS.md": "A_RULE", "CLAUDE.md": "See @AGENTS.md" }, []],
  [{ "AGENTS.md": "A_RULE", "CLAUDE.md": "A_RULE" }, []],
  [{ ".claude/rules/a.md": "A_RULE", ".claude/rules/b.mdc": "B_RULE" }, ["B_RULE"]],
])("knows what Claude Code loads by itself of %j", async (files, marks) => {
  expect(marksIn(await setUp("claude", { files }).touch("a.js"))).toEqual(marks);
});

it("gives what a rule file imports, unless git ignores that", async () => {
  const files = {
    ".gitignore": "secrets.yml\n",
    "secrets.yml": "SECRET_RULE",
    "style.md": "STYLE_RULE",
    "CLAUDE.md": "Follow @style.md, and never commit @secrets.yml",
  };
  expect(marksIn(await setUp("gemini", { files }).touch("a.js"))).toEqual(["STYLE_RULE"]);
});

it("follows Claude Code's choice between its own files and AGENTS.md", async () => {
  const files = { "a/AGENTS.md": "A_RULE", "a/CLAUDE.md": "C_RULE", "b/AGENTS.md": "B_RULE" };
  async function marksWith(instructionFiles) {
    const pluginConfigs = { "cc-plugin-agents-md@builtin": { options: { instructionFiles } } };
    const env = { CLAUDE_CONFIG_DIR: tempFolder() };
    writeFiles(env.CLAUDE_CONFIG_DIR, { "settings.json": JSON.stringify({ pluginConfigs }) });
    const { touch } = setUp("claude", { files, env });
    return marksIn((await touch("a/x.js")) + (await touch("b/x.js")));
  }
  expect(await marksWith(undefined)).toEqual(["A_RULE"]);
  expect(await marksWith("claude-md")).toEqual(["A_RULE", "B_RULE"]);
  expect(await marksWith("claude-md-and-agents-md")).toEqual([]);
});

it("keeps sessions and sub-agents apart, ignores Gemini's routine compress, and notices an edit", async () => {
  const { touch, send, write } = setUp("gemini");
  await touch("src/net/retry.js");
  await send({ hook_event_name: "PreCompress", trigger: "auto" });
  write({ "src/net/HAWK.md": "EDITED_RULE" });
  expect(marksIn(await touch("src/net/retry.js"))).toEqual(["EDITED_RULE"]);
  expect(marksIn(await touch("src/net/retry.js", { session_id: "../../other" }))).toHaveLength(4);
  expect(marksIn(await touch("src/net/retry.js", { agent_id: "a1" }))).toHaveLength(4);
});

it("gives each rule exactly once over twenty parallel calls", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 8 }, (_, n) => [`.agents/rules/${n}.md`, `R${n}_RULE`]),
  );
  const { touch } = setUp("claude", { files });
  const outputs = await Promise.all(Array.from({ length: 20 }, (_, n) => touch(`f${n}.js`)));
  expect(marksIn(outputs.join(""))).toEqual(Object.values(files));
});

it.each([
  ["claude", (text) => text.length, 10_000],
  ["codex", (text) => Buffer.byteLength(text), 7500],
])("stays inside %s's cap, nearest first, and sends the rest later", async (host, measure, cap) => {
  const lines = (name, count) =>
    Array.from({ length: count }, (_, n) => `${name}${n}_RULE 规则规则规则 and words`).join("\n");
  const files = { "HAWK.md": lines("ROOT", 450), "a/HAWK.md": lines("NEAR", 130) };
  const { touch } = setUp(host, { files });
  const outputs = [];
  for (let call = 0; call < 6; call++) outputs.push(await touch("a/x.js"));
  expect(outputs[0]).toContain("NEAR129_RULE");
  expect(Math.max(...outputs.map(measure))).toBeLessThanOrEqual(cap);
  expect(marksIn(outputs.join(""))).toEqual(marksIn(Object.values(files).join("\n")));
});

it("delivers outside git and to a project that isn't attached, and attaches nothing", async () => {
  for (const repo of [{ root: tempFolder(FILES) }, createTestRepo(FILES)]) {
    const { touch, send, env } = setUp("claude", { repo });
    expect(await send(HOSTS.claude.start)).toBe("");
    expect(await touch("src/net/retry.js")).toContain("HAWK_RULE");
    expect(existsSync(join(env.GROMIT_HOME, "projects"))).toBe(false);
  }
});

it("leaves a large repository to the background, and gives its guide and the prompt's packet once that is done", async () => {
  const padding = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`data/${at}.txt`, ""]));
  const { send, touch, env } = setUp("claude", { files: { ...FILES, ...padding } });
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const prompt = { hook_event_name: "UserPromptSubmit", prompt: `retries never stop, as ${token}` };
  expect(await send(HOSTS.claude.start, "--attach")).toBe("");
  let given = await send(prompt, "--attach", "--brief");
  expect(execSync(`grep -rl ${token} . || true`, { cwd: env.GROMIT_HOME, encoding: "utf8" })).toBe("");

  await vi.waitFor(
    async () => {
      given += await touch("src/ui/theme.js");
      for (const part of ["Agent guide", "export async function retry"]) expect(given).toContain(part);
    },
    { timeout: 40_000, interval: 500 },
  );
  await vi.waitFor(() => expect(readdirSync(join(env.GROMIT_HOME, "hosts/jobs"))).toEqual([]), {
    timeout: 15_000,
  });
});

it("exits with 0 and valid output on any fault, which doctor then shows", async () => {
  const { gromit, touch, env } = setUp("claude");
  for (const input of ["", "{", '{"hook_event_name": "PostToolUse"}'])
    expect(await gromit(["hook", "claude"], input)).toMatchObject({ code: 0, stdout: "{}\n" });
  expect(await gromit(["hook", "clod"], "{}")).toMatchObject({ code: 0, stdout: "{}\n" });

  await gromit(["project", "inspect"]);
  writeFiles(env.GROMIT_HOME, { "projects/shop/doctrine/rules.json": "{" });
  expect(await touch("src/net/retry.js")).toContain("HAWK_RULE");
  expect(await gromit(["doctor"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/hook log.*rules.json is damaged[\s\S]*not JSON/),
  });

  const unwritable = setUp("claude", { env: { GROMIT_HOME: join(tempFolder({ file: "" }), "file/home") } });
  expect(await unwritable.touch("src/net/retry.js")).toContain("HAWK_RULE");
});

it("answers Cursor's payload with a BOM under Claude's settings, and nothing when disabled", async () => {
  const { gromit, root } = setUp("claude");
  const payload = JSON.stringify({ ...cursorLike(root), ...HOSTS.cursor.touch(root, "src/net/retry.js") });
  expect(
    JSON.parse((await gromit(["hook", "claude"], `\ufeff${payload}`)).stdout).additional_context,
  ).toContain("HAWK_RULE");
  expect(await setUp("claude", { env: { GROMIT_DISABLE: "1" } }).touch("src/net/retry.js")).toBe("");
});

it("redacts secrets, and prunes old sessions", async () => {
  const { touch, send, env } = setUp("claude", {
    files: { "HAWK.md": "See @db.yml", "db.yml": "password: hunter2x9z" },
  });
  expect(await touch("a.js")).toContain("password: [REDACTED]");
  const sessions = join(env.GROMIT_HOME, "hosts/sessions");
  const [old] = readdirSync(sessions);
  utimesSync(join(sessions, old), 1000, 1000);
  await send({ ...HOSTS.claude.start, session_id: "s2" });
  expect(readdirSync(sessions)).not.toContain(old);
});

it("loads no argument parser, schema library, git or index for a file that is read", async () => {
  const { gromit, touch, env, root } = setUp("claude");
  await gromit(["doctrine", "add", "Be brief"]);
  await gromit(["project", "inspect"]);
  await touch("a.js");
  const coverage = tempFolder();
  const input = JSON.stringify({ ...claudeLike(root), ...HOSTS.claude.touch(root, "src/net/retry.js") });
  const { stdout } = await run([process.execPath, GROMIT, "hook", "claude"], {
    input,
    env: { ...env, NODE_V8_COVERAGE: coverage },
  });
  expect(stdout).toContain("HAWK_RULE");

  const { result } = JSON.parse(readFileSync(join(coverage, readdirSync(coverage)[0]), "utf8"));
  const loaded = result
    .flatMap(({ url }) => (url.startsWith("file:") ? readFileSync(new URL(url), "utf8") : []))
    .join("");
  expect(loaded).toContain("hookSpecificOutput");
  for (const sign of ["commander.", "ZodError", "GIT_OPTIONAL_LOCKS", "bucketStarts", "YAMLParseError"])
    expect(loaded.includes(sign), sign).toBe(false);
});

it("keeps giving doctrine after the repository moves, and says once when a rule's folder has", async () => {
  const before = setUp("claude");
  await before.gromit(["doctrine", "add", "Mind the net", "--scope", "src/net"]);
  const root = join(tempFolder(), "renamed");
  renameSync(before.root, root);
  const { touch } = setUp("claude", { repo: { root }, env: before.env });
  expect(await touch("src/net/retry.js")).toContain("- Mind the net");

  renameSync(join(root, "src/net"), join(root, "src/http"));
  expect(await touch("src/http/retry.js")).toMatch(/Missing doctrine.*--scope src\/http/);
  expect(await touch("src/http/backoff.js")).toBe("");
});
