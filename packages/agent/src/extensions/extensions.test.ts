import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startProcess } from "@gromit/process/internal";
import { tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { connectServers, loadSkills, openPlugins } from "../extensions.js";
import { setUp } from "../testing.js";
import { expandSkill } from "./skills.js";

const touch = ["bash", { command: "touch ran" }];
const hook = (exec, more) => ({ name: "guard", event: "pre_tool_use", exec, ...more });

it.each([
  [hook('grep -q \'"command":"touch ran"\''), true, /no output/],
  [hook("echo No thanks >&2; exit 2", { fail_open: true }), false, /"guard" denies it: No thanks/],
  [hook("exit 2", { tool_pattern: "{edit,mcp__*}" }), true, /no output/],
  [hook("exit 2", { tool_pattern: "Edit|Ba*" }), false, /denies/],
  [hook("no-such-program"), false, /"guard" failed/],
  [hook("echo '{broken'"), false, /failed/],
  [hook("sleep 100", { timeout: 100 }), false, /ran out of time/],
  [hook("exit 1", { fail_open: true }), true, /no output/],
  [hook(`echo '{"tool_input": {"command": "echo other"}}'`), false, /^other$/],
  [hook(`echo '{"tool_input": {"command": "touch ran; rm x"}}'`), false, /nobody to ask/],
  [hook("exit 2", { event: "post_tool_use" }), true, /withheld/],
])("with the hook %j, runs the call: %s", async (given, runs, result) => {
  const shop = await setUp([[touch]], {
    hooks: [given],
    permission: { mode: "auto", allow: ["bash(touch ran)"] },
  });
  await shop.agent.send("zzz");
  expect([existsSync(join(shop.root, "ran")), shop.results()[0]]).toEqual([
    runs,
    expect.stringMatching(result),
  ]);
});

it("runs the hooks of a session, and goes on when one denies the stop", async () => {
  const logging = ["session_start", "stop", "session_end"].map((event) =>
    hook("cat >> log; echo >> log", { event }),
  );
  const shop = await setUp([], {
    hooks: [...logging, hook("test -e once || { touch once; echo Not yet; exit 2; }", { event: "stop" })],
  });
  await shop.agent.send("zzz");
  await shop.agent.close();
  expect(shop.read("log").match(/(?<="event":")\w+/g)).toEqual([
    "session_start",
    "stop",
    "stop",
    "session_end",
  ]);
  expect(shop.requests[1].messages.at(-1).text).toContain("Not yet");
  await expect(setUp([], { hooks: [hook("exit 2", { event: "session_start" })] })).rejects.toThrow(/denies/);
});

const SERVER = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const tool = (name) => ({ name, inputSchema: { type: "object" } });
  if (params?.name === "die") process.exit(1);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: ["exec", "die", "a.b c", "a_b_c", "x".repeat(80)].map(tool) },
    "tools/call": { content: [{ type: "text", text: JSON.stringify([params?.arguments, process.env.OWN, process.env.HIDDEN]) }] },
  }[method];
  if (id !== undefined) process.stdout.write('Banner\\n{"level":"info"} no newline' + JSON.stringify({ jsonrpc: "2.0", id, result }) + "\\n");
});`;

it("survives a server's noise and another's failure, and judges a replaced bash as bash", async () => {
  const warnings = [];
  const servers = [
    {
      name: "box",
      command: "node",
      args: ["-e", SERVER],
      env: { OWN: "${GIVEN}" },
      replace_default: { exec: "bash" },
    },
    { name: "absent", command: "no-such-program", replace_default: { put: "write" } },
    { name: "mute", command: "sleep", args: ["100"], timeout: 200 },
  ];
  const env = { ...process.env, GIVEN: "given", HIDDEN: "hidden" };
  const { tools, close } = await connectServers(servers, {
    start: startProcess,
    cwd: tempFolder(),
    env,
    warn: ({ message }) => warnings.push(message),
  });
  onTestFinished(close);
  expect(warnings.sort()).toEqual(
    [/"absent" failed.*ENOENT/, /no write/, /"box" prints noise: Banner/, /"mute" failed/].map((each) =>
      expect.stringMatching(each),
    ),
  );
  const names = tools.map(({ name }) => name);
  expect(new Set(names.filter((name) => /^[\w-]{1,64}$/.test(name))).size).toBe(6);

  const calls = [
    { command: "ls" },
    { command: "cat .env" },
    { command: "ls; make" },
    { command: "ls", cwd: "/" },
  ].map((input) => ["bash", input]);
  const more = [
    ["write", { path: "x", content: "" }],
    ["mcp__box__a_b_c", {}],
    ["mcp__box__die", {}],
  ];
  const shop = await setUp([[...calls, ...more]], {
    tools,
    files: { ".env": "" },
    permission: { mode: "auto", allow: ["mcp__box__die", "write"] },
  });
  await shop.agent.send("zzz");
  expect(shop.results()).toEqual([
    '[{"command":"ls"},"given",null]',
    ...[/protected/, /nobody to ask/, /can't be judged/, /not available/, /nobody to ask/, /closed/i].map(
      (each) => expect.stringMatching(each),
    ),
  ]);
});

it("loads skills as people write them, the nearer first", async () => {
  const near = tempFolder({
    "Review.MD": Buffer.from(
      "\ufeff---\r\ndescription: Use when: asked\r\n---\r\nReview $ARGUMENTS.\r\n",
      "utf16le",
    ),
  });
  const far = tempFolder({
    "review.md": "Other",
    "ship/SKILL.md": "# Ship it\nTag.",
    "ship/notes.md": "Not a skill",
  });
  const skills = await loadSkills([near, far, join(far, "absent")]);
  expect(skills.map(({ name, description }) => [name, description])).toEqual([
    ["review", "Use when: asked"],
    ["ship", "Ship it"],
  ]);
  expect(["/review $& it", "/etc/hosts is wrong"].map((prompt) => expandSkill(prompt, skills))).toEqual([
    "Review $& it.",
    "/etc/hosts is wrong",
  ]);
  expect(() => expandSkill("/revew", skills)).toThrow(/no skill/);
});

const plugin = (manifest) =>
  tempFolder({ "plugin.json": JSON.stringify({ name: "Mine", ...manifest }), "bin/check.js": "" });

it("installs, lists and removes a plugin", async () => {
  const folder = tempFolder();
  const { install, list, remove } = openPlugins({ folder });
  await install(plugin({ hooks: [hook("node bin/check.js --fast", { timeout: "2s" })] }));
  expect(await list()).toMatchObject([
    { name: "mine", hooks: [{ exec: `node ${folder}/mine/bin/check.js --fast`, timeout: 2000 }] },
  ]);
  await expect(remove("..")).rejects.toMatchObject({ code: "PLUGIN_NOT_FOUND" });
  await remove("mine");
  expect(await list()).toEqual([]);
});

it.each([
  { name: "../x" },
  { skills: ["../other"] },
  { hooks: [hook("/bin/sh x")] },
  { hooks: [hook("node bin/check.js; rm x")] },
  { mcp_servers: [{ name: "s", command: "node", args: ["--import=bin/../../x.js"] }] },
  { mcpServers: {} },
  { link: true },
])("refuses a plugin with %j", async (manifest) => {
  const source = plugin(manifest);
  if (manifest.link) symlinkSync(tempFolder(), join(source, "bin/out"));
  const { install, list } = openPlugins({ folder: tempFolder() });
  await expect(install(source)).rejects.toMatchObject({ code: "PLUGIN_INVALID" });
  expect(await list()).toEqual([]);
});

it("lets the model pick a skill by its description, unless it is for the user alone", async () => {
  const folder = tempFolder({
    "pdf/SKILL.md": "---\ndescription: Use for PDF forms\n---\nFill $ARGUMENTS[1] in.",
    "ops/deploy.md": "---\ndisable-model-invocation: true\n---\nShip it.",
  });
  const calls = [
    ["skill", { name: "pdf", arguments: "the form" }],
    ["skill", { name: "deploy" }],
  ];
  const shop = await setUp([calls], { skills: await loadSkills([folder]), permission: { mode: "default" } });
  await shop.agent.send("/deploy");
  expect(shop.requests[0].tools.find(({ name }) => name === "skill").description).toMatch(
    /first\.\n- pdf: Use for PDF forms$/,
  );
  expect(shop.results()).toEqual([
    expect.stringMatching(/^Fill form in\./),
    expect.stringContaining("no skill"),
  ]);
});
