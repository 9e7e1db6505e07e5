import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import * as acp from "@agentclientprotocol/sdk";
import { tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { AGENT, calling, SUM, setUp, TASK } from "../testing.js";

/** The SDK's own client, as an editor whose unsaved `buffers` are by absolute path. */
async function openEditor({ env }, { answer = () => "allow_once", buffers = {}, onUpdate = () => {} } = {}) {
  const child = spawn(AGENT[0], [AGENT[1], "acp", "--provider", "other"], {
    cwd: tempFolder(),
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill());
  const [updates, questions] = [[], []];
  const { agent } = acp
    .client({ name: "editor" })
    .onNotification("session/update", ({ params }) => updates.push(params.update) && onUpdate(params))
    .onRequest("session/request_permission", async ({ params }) => {
      questions.push(params.toolCall);
      const kind = await answer(params);
      return {
        outcome: {
          outcome: "selected",
          optionId: params.options.find((option) => option.kind === kind).optionId,
        },
      };
    })
    .onRequest("fs/read_text_file", ({ params }) =>
      params.path in buffers ? { content: buffers[params.path] } : Promise.reject(new Error("Not open")),
    )
    .onRequest("fs/write_text_file", ({ params: { path, content } }) => {
      buffers[path] = content;
      writeFileSync(path, content);
    })
    .connect(acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));
  await agent.request("initialize", {
    protocolVersion: 1,
    clientCapabilities: { fs: { readTextFile: true, writeTextFile: true } },
  });

  return {
    agent,
    updates,
    questions,
    prompt: (sessionId, text, ...more) =>
      agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }, ...more] }),
    listText: (kind) =>
      updates.flatMap(({ sessionUpdate, content }) => (sessionUpdate === kind ? content.text : [])).join(""),
    quit: async () => child.stdin.end() && (await once(child, "exit"))[0],
  };
}

it("edits an unsaved buffer after showing its diff, and loads the conversation again to undo that", async () => {
  const edit = calling("edit", { path: SUM, old: "a - b", new: "a + b" });
  // The packet shows the saved file, so the first edit is refused.
  const replies = [edit, calling("read", { path: SUM }), edit, { text: "It **adds** now." }];
  const { place, root, read } = await setUp((_, count) => replies[count]);
  const cwd = join(tempFolder(), "linked");
  symlinkSync(root, cwd);
  const file = join(cwd, SUM);
  const unsaved = `// Unsaved\n${read(SUM)}`;
  const editor = await openEditor(place, { buffers: { [file]: unsaved } });
  const { sessionId, modes } = await editor.agent.request("session/new", { cwd, mcpServers: [] });
  expect([modes.currentModeId, await editor.prompt(sessionId, TASK)]).toEqual([
    "default",
    { stopReason: "end_turn" },
  ]);

  const diff = { type: "diff", path: file, oldText: unsaved, newText: unsaved.replace("a - b", "a + b") };
  expect(editor.questions).toMatchObject([
    { kind: "edit", content: [diff] },
    { kind: "execute", title: expect.stringContaining("npm test") },
  ]);
  expect(editor.updates).toContainEqual({
    sessionUpdate: "tool_call_update",
    toolCallId: editor.questions[0].toolCallId,
    status: "completed",
    content: [diff],
  });
  expect([read(SUM), editor.listText("agent_message_chunk")]).toEqual([
    diff.newText,
    "It **adds** now.\n\nThe proof passed.\n\n",
  ]);
  expect(editor.updates[0].availableCommands.map(({ name }) => name)).toEqual([
    "diff",
    "undo",
    "compact",
    "model",
  ]);
  expect(await editor.quit()).toBe(0);

  const later = await openEditor(place);
  expect((await later.agent.request("session/list", { cwd })).sessions).toMatchObject([
    { sessionId, title: TASK },
  ]);
  await later.agent.request("session/load", { sessionId, cwd, mcpServers: [] });
  expect([later.listText("user_message_chunk"), later.listText("agent_message_chunk")]).toEqual([
    TASK,
    "It **adds** now.",
  ]);
  await later.prompt(sessionId, "/undo");
  expect(read(SUM)).toBe(unsaved);
});

it("cancels a command and a question, changes its mode and model, and explains what it refuses", async () => {
  let reply = calling("bash", { command: "echo started; sleep 100" });
  const { place, root, requests } = await setUp(({ body }) =>
    body.includes("The mode is read-only") ? { text: "I can't." } : reply,
  );
  const cancel = ({ sessionId }) => editor.agent.notify("session/cancel", { sessionId });
  const editor = await openEditor(place, {
    answer: (params) => (params.toolCall.kind === "edit" ? new Promise(() => cancel(params)) : "allow_once"),
    onUpdate: (params) =>
      void (params.update.status === "in_progress" && params.update.content && cancel(params)),
  });
  const { sessionId } = await editor.agent.request("session/new", { cwd: root, mcpServers: [] });
  expect(await editor.prompt(sessionId, "Run it")).toEqual({ stopReason: "cancelled" });
  reply = calling("write", { path: "new.txt", content: "" });
  expect(await editor.prompt(sessionId, "Write it")).toEqual({ stopReason: "cancelled" });

  await editor.agent.request("session/set_mode", { sessionId, modeId: "plan" });
  await editor.prompt(sessionId, "/model mistral/small");
  const attach = (path, text) => ({
    type: "resource",
    resource: { uri: pathToFileURL(join(root, path)).href, text },
  });
  expect(
    await editor.prompt(sessionId, "Go", attach(".env", "A=private"), attach(SUM, "selected lines")),
  ).toEqual({ stopReason: "end_turn" });
  expect(requests.at(-1)).toMatchObject({
    path: expect.stringContaining("/mistral/"),
    body: expect.stringContaining("selected lines"),
  });
  expect([requests.at(-1).body.includes("private"), editor.questions.length]).toEqual([false, 2]);

  const ask = (method, params) => expect(editor.agent.request(method, { mcpServers: [], ...params })).rejects;
  await ask("session/new", { cwd: tempFolder() }).toThrow(/not inside a git work tree/);
  await ask("session/load", { cwd: root, sessionId: "nope" }).toMatchObject({ code: -32002 });
  await ask("session/set_mode", { sessionId, modeId: "wild" }).toThrow(/no mode "wild"/);
});
