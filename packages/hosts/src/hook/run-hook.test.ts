// The payloads are those that the running agents sent.
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openMemory, renderPacket } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createHookMemory, findConversation, runHook } from "../index.js";

const FILES = {
  ...SHOP,
  "AGENTS.md": "ROOT_RULE",
  "src/net/AGENTS.md": "NET_RULE",
  "src/billing/AGENTS.md": "",
  "src/billing/CLAUDE.md": "BILLING_RULE",
  "src/ui/GEMINI.md": "UI_RULE for a Promise<T>",
  ".claude/rules/tests.md": "---\npaths: test/**\n---\nTEST_RULE",
};
const RETRY = "src/net/retry.js";
const TASK = "retries never stop in the retry loop";
const repo = () => createTestRepo(FILES);
const listRules = (text) => (text.match(/[A-Z]+(?=_RULE)/g) ?? []).sort().join(" ");

function openHooks(host, { root }, launch = ".") {
  const [home, folder] = [tempFolder(), tempFolder()];
  const env = { HOME: home, CLAUDE_PROJECT_DIR: join(root, launch) };
  const open = (options) => openMemory({ ...options, home });
  const memory = createHookMemory({
    rules: openRules({ home, env }),
    openMemory: open,
    renderPacket,
    startRefresh() {},
  });
  async function send(hook_event_name, more) {
    const payload = JSON.stringify({ session_id: "s", cwd: join(root, launch), hook_event_name, ...more });
    const answer = JSON.parse(
      await runHook(host, payload, { memory, folder, env, brief: true, attach: true }),
    );
    return answer.reason ?? answer.hookSpecificOutput?.additionalContext ?? "";
  }
  const [after, shellTool] = host === "gemini" ? ["AfterTool", "run_shell_command"] : ["PostToolUse", "Bash"];
  const tool = (tool_name, tool_input, more) => send(after, { tool_name, tool_input, ...more });
  return { send, tool, folder, open, shell: (command, more) => tool(shellTool, { command }, more) };
}

it("gives Claude Code the rules that it wouldn't load for this very call, and no others", async () => {
  const shop = repo();
  const give = async (command, launch) => listRules(await openHooks("claude", shop, launch).shell(command));
  expect(await give("cat src/billing/invoice.js")).toBe("");
  expect(await give("cat src/billing/invoice.js | head -2 && ls")).toBe("BILLING");
  expect(await give(`cat ${RETRY}`)).toBe("NET");
  expect(await give("cat ../../test/retry.test.js", "src/ui")).toBe("TEST");

  const { send, tool, shell } = openHooks("claude", shop);
  await tool("Read", { file_path: join(shop.root, RETRY) });
  expect(await shell(`awk 1 ${RETRY}`)).toBe("");
  const failed = {
    tool_name: "Bash",
    tool_input: { command: "cat test/retry.test.js && false" },
    error: "Exit code 1",
  };
  expect(listRules(await send("PostToolUseFailure", failed))).toBe("TEST");
});

it("remembers where Codex was started, since a call's `cwd` is its own folder", async () => {
  const shop = repo();
  const { send, shell } = openHooks("codex", shop);
  await send("SessionStart", { source: "startup" });
  expect(listRules(await shell("cat retry.js", { cwd: join(shop.root, "src/net") }))).toBe("NET");
});

it("tells Gemini CLI's sub-agent from its parent, and sees a compaction in its transcript", async () => {
  const { send, tool, shell, folder } = openHooks("gemini", repo());
  const delegation = { tool_name: "invoke_agent", tool_input: { agent_name: "generalist", prompt: "Look" } };
  await send("BeforeTool", delegation);
  expect(await shell("cat src/ui/theme.js")).toContain("UI_RULE for a Promise‹T›");
  await tool(delegation.tool_name, delegation.tool_input);

  const transcript_path = join(folder, "transcript.jsonl");
  const read = async (text) => {
    appendFileSync(transcript_path, `${JSON.stringify({ id: "1", type: "user", content: [{ text }] })}\n`);
    return listRules(await shell("cat src/ui/theme.js", { transcript_path }));
  };
  const summary = "<state_snapshot>So far</state_snapshot>";
  expect([await read("Hi"), await read("More"), await read(summary), await read(summary)]).toEqual([
    "ROOT UI",
    "",
    "ROOT UI",
    "",
  ]);
});

it("keeps Gemini CLI's guide for the prompt after /clear, and doesn't search for its own words", async () => {
  const { send } = openHooks("gemini", repo());
  expect(await send("SessionStart", { source: "clear" })).toBe("");
  const guide = await send("BeforeAgent", { prompt: "hi" });
  expect(guide).toContain("npm test");
  expect(await send("BeforeAgent", { prompt: `<hook_context>${guide} ${TASK}</hook_context>\n\nhi` })).toBe(
    "",
  );
});

it("answers VS Code under Claude Code's settings, and passes over its other tools", async () => {
  const shop = createTestRepo({ "a.js": "", "HAWK.md": "HAWK_RULE" });
  const { tool } = openHooks("claude", shop);
  const input = [{ filePath: join(shop.root, "a.js") }, { timestamp: "2027-01-01T00:00:00Z" }];
  expect([await tool("get_errors", ...input), listRules(await tool("read_file", ...input))]).toEqual([
    "",
    "HAWK",
  ]);
});

it("gives code once across prompts, reads and MCP, and again when it has changed", async () => {
  const shop = repo();
  const { send, tool, folder, open } = openHooks("claude", shop);
  const prompt = (text) => send("UserPromptSubmit", { prompt: text });
  expect(await prompt(TASK)).toContain("export async function retry");
  expect(await prompt(`${TASK}, still`)).toBe("");
  await tool("Read", { file_path: join(shop.root, "src/ui/theme.js") });
  expect(await prompt("change the accent of the palette")).toBe("");

  expect(findConversation(folder, "brief", { task: TASK })).toBeUndefined();
  await send("PreToolUse", { tool_name: "mcp__gromit__brief", tool_input: { task: TASK } });
  const memory = await open({ repo: shop.root });
  const conversation = findConversation(folder, "brief", { task: TASK });
  const { deliver } = await conversation.compileNew(shop.root, (change) => memory.brief(TASK, change));
  expect(renderPacket(deliver().packet)).not.toMatch(/await call|npm test/);

  shop.write({ [RETRY]: `// Edited\n${SHOP[RETRY]}` });
  expect(await prompt(TASK)).toContain("export async function retry");
});

it("gives a prompt no lesser code when the agent has read the likeliest file", async () => {
  const shop = repo();
  const ask = ({ send }) =>
    send("UserPromptSubmit", { prompt: "retries never stop, and backoff is ignored" });
  const shown = [...(await ask(openHooks("claude", shop))).matchAll(/^### ([^:]+):/gm)].map(
    ([, path]) => path,
  );
  expect(new Set(shown).size).toBeGreaterThan(1);

  const hooks = openHooks("claude", shop);
  await hooks.tool("Read", { file_path: join(shop.root, shown[0]) });
  expect(await ask(hooks)).toBe("");
});

it("gives no packet for a prompt that points back at code which the agent has", async () => {
  const shop = repo();
  const ask = ({ send }) => send("UserPromptSubmit", { prompt: "Round the invoice total in that function" });
  expect(await ask(openHooks("claude", shop))).toContain("invoice.js");

  const hooks = openHooks("claude", shop);
  await hooks.tool("Read", { file_path: join(shop.root, RETRY) });
  expect(await ask(hooks)).toBe("");
});

it("keeps no state in the repository, even if the workspace is there", async () => {
  const { root } = repo();
  const home = join(root, "home");
  const memory = createHookMemory({
    rules: openRules({ home }),
    openMemory,
    renderPacket,
    startRefresh() {},
  });
  const call = { tool_name: "Read", tool_input: { file_path: join(root, RETRY) } };
  const event = JSON.stringify({ hook_event_name: "PostToolUse", session_id: "s", cwd: root, ...call });
  expect(await runHook("codex", event, { memory, folder: join(home, "hosts"), env: {} })).toBe("{}");
  expect(existsSync(home)).toBe(false);
});

it("says once, before a stop, what the agent's own edits lack, and is otherwise silent", async () => {
  const shop = repo();
  const BACKOFF = "src/net/backoff.js";
  for (const at of [1, 2, 3])
    shop.commit("Tune", { [BACKOFF]: `${SHOP[BACKOFF]}// ${at}\n`, "docs/delays.md": `${at}` });
  const { send, tool, shell } = openHooks("claude", shop);
  const stop = () => send("Stop", { stop_hook_active: false });
  const edit = (text) => {
    shop.write({ [BACKOFF]: text });
    return tool("Edit", { file_path: join(shop.root, BACKOFF) });
  };
  shop.write({ "src/ui/theme.js": "export const usersOwnWork = 1;\n" });
  await send("SessionStart", { source: "startup" });
  await shell("git status && ls");
  expect(await stop()).toBe("");

  await edit("export const pause = () => {};\n");
  await shell("npm test -- test/theme.test.js");
  const told = await stop();
  expect(told).toMatch(
    /retry.js:9` still uses `backoff`.*`docs\/delays.md` is unchanged.*3 of 4.*test\/retry.test.js/s,
  );
  expect(told).not.toContain("theme");
  await edit("export const pause = () => 1;\n");
  expect([await stop(), await stop()]).toEqual(["", ""]);

  await edit("export const pause = () => 2;\n");
  await shell("node --test test/retry.test.js | tail");
  expect(await stop()).toBe("");
});

it("checks work that was committed, or that followed an interrupted check, with the rules that a script missed", async () => {
  const shop = repo();
  const { send, shell } = openHooks("claude", shop);
  await send("SessionStart", { source: "startup" });
  // Git's reflog counts in seconds.
  await sleep(1100);
  shop.write({ "src/net/backoff.js": "export const pause = 1;\n" });
  await shell("python3 rename.py");
  shop.git("commit", "-qam", "Rename");
  await shell("git commit -am Rename");
  expect(await send("Stop")).toMatch(/still uses `backoff`.*NET_RULE/s);

  shop.write({ "src/billing/invoice.js": "export const usersOwn = 1;\n" });
  await sleep(100);
  await send("UserPromptSubmit", { prompt: "go on" });
  await sleep(100);
  shop.write({ [RETRY]: "export const again = 1;\n" });
  await shell("python3 rename.py");
  const told = await send("Stop");
  expect([told.includes("still uses `retry`"), told.includes("BILLING")]).toEqual([true, false]);
});

it.each([
  ["Bash", { command: `cat ${RETRY}` }],
  ["Bash", { command: `sed -n 1,80p ${RETRY}` }],
  ["Read", { file_path: RETRY, offset: 1, limit: 400 }],
])("repeats no code that the agent has from %s %j", async (name, input) => {
  const { send, tool } = openHooks("claude", repo());
  await tool(name, input);
  expect(await send("UserPromptSubmit", { prompt: TASK })).not.toContain("await call");
});
