import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import {
  CHECKOUT,
  listSignatures,
  PROVIDER_NAMES,
  run,
  SIGNATURE,
  tempFolder,
  withBoundThinking,
} from "@gromit/testing";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { AGENT, calling, fixer, SUM, setUp, TASK } from "../testing.js";

const FREE = "--permission bypass --provider";
const FIXED = "export const sum = (a, b) => a + b;\n";

// The next test is through "other".
it.each(PROVIDER_NAMES.filter((name) => name !== "other"))(
  "fixes a failing test through %s: packet, read with its rules, edit, proof",
  async (provider) => {
    const { events, read, requests } = await setUp();
    const all = await events(`${FREE} ${provider}`, TASK);
    expect(
      all.flatMap(({ type, name }) => (type === "tool_call" ? name : /packet|rules/.test(type) ? type : [])),
    ).toEqual(["packet", "read", "rules", "edit", "bash"]);
    expect(all.at(-1)).toMatchObject({ type: "done", text: "It **adds** now.", proof: "passed" });
    expect([read(SUM), requests[0].body]).toEqual([
      FIXED,
      expect.stringMatching(/a - b.*counted in cents.*sum.test.js/),
    ]);
  },
);

it("reads a prompt from a pipe, prints only the answer, and keeps its fixed prompt under 2,000 tokens", async () => {
  const { place, requests } = await setUp();
  expect(await run([...AGENT, ...`${FREE} other`.split(" ")], { ...place, input: TASK })).toMatchObject({
    code: 0,
    stdout: "It **adds** now.\n",
    stderr: expect.stringContaining("The proof passed."),
  });
  const { messages, tools } = JSON.parse(requests[0].body);
  expect(countTokens(JSON.stringify([messages[0], tools]))).toBeLessThan(2000);
});

it("waits for a slow command that is piped in, but not for an input that its caller left idle", async () => {
  const { place, requests } = await setUp(() => ({ text: "Seen." }));
  const agent = [...AGENT, "--provider", "other", "Explain this"];
  await run(["sh", "-c", '(sleep 4; echo LATE_OUTPUT) | "$@"', "sh", ...agent], place);
  expect(requests[0].body).toMatch(/Explain this\\n\\nLATE_OUTPUT/);

  const child = spawn(agent[0], agent.slice(1), { ...place, env: { ...process.env, ...place.env } });
  expect([await once(child, "exit"), requests.length]).toEqual([[0, null], 2]);
});

it("says which session it resumes, and that a model gave no answer", async () => {
  const { agent, json } = await setUp((_, count) => ({ text: count === 0 ? "Hello." : "" }));
  await agent("--provider other", "Say hello");
  const [{ id }] = (await json("sessions")).sessions;
  expect((await agent(`--provider other --resume ${id}`, "And again")).stderr).toMatch(
    new RegExp(`Resuming ${id}: Say hello.*The model gave no answer`, "s"),
  );
});

it("goes on after a compaction, and again on resume, where thinking is bound to its history", async () => {
  const script = withBoundThinking(({ body }, count) =>
    JSON.parse(body).tools && count < 8
      ? calling("read", { path: "long.js", limit: 30 }, `call_${count}`)
      : { text: "Done." },
  );
  const { events, json, requests, write } = await setUp(script, "[provider.context_sizes]\nanthropic = 6000");
  write({ "long.js": "const line = 1234567890;\n".repeat(50) });
  const first = await events(`${FREE} anthropic`, "Say hello");
  expect(first.map(({ type }) => type)).toContain("compacted");
  const [{ id }] = (await json("sessions")).sessions;
  const second = await events(`${FREE} anthropic --resume ${id}`, "And again");
  expect([first.at(-1), second.at(-1)]).toMatchObject([{ type: "done" }, { type: "done" }]);
  expect(JSON.parse(requests.at(-1).body).messages.flatMap(listSignatures)).not.toEqual([]);
});

it.each([
  ["--max-turns 0", /too few turns/],
  ["--mcp-config servers.json", /JSON itself, and not a path/],
  ["--allow shell(ls)", /can't be used/],
])("refuses %s before it sends anything", async (flags, message) => {
  const { agent, requests } = await setUp();
  expect(await agent(`--provider other ${flags}`, TASK)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect(requests).toEqual([]);
});

it.each([
  ["--permission auto", `1 edit was refused: ${SUM}.`],
  ["--permission accept_edits", "Could not verify: the proof was refused."],
])("exits with 1 under %s, and says: %s", async (flags, message) => {
  const edit = calling("edit", { path: SUM, old: "a - b", new: "a + b" });
  const { agent } = await setUp((_, count) => (count === 0 ? edit : { text: "Done." }));
  expect(await agent(`--provider other ${flags}`, TASK)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});

it("warns once of an import that it leaves out", async () => {
  const { agent, write } = await setUp(
    () => ({ text: "Done." }),
    '[permission]\ndeny = ["read(private/)"]\n',
  );
  write({ "CLAUDE.md": "See @private/pay.txt", "private/pay.txt": "Pay" });
  expect((await agent("--provider other", TASK)).stderr.match(/^warning.*/gm)).toEqual([
    "warning: CLAUDE.md imports private/pay.txt, which was not read: it is excluded.",
  ]);
});

it("says how to set up a provider, and sends nothing for a key alone", async () => {
  const { place } = await setUp();
  const env = { GROMIT_HOME: tempFolder(), ANTHROPIC_API_KEY: "k" };
  expect(await run([...AGENT, "Hello there"], { ...place, env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--provider anthropic"),
  });
});

it.each([
  ["message", 1],
  ["tool_result", 1],
  ["tool_call", 2],
  ["tool_result", 2],
  ["tool_call", 3],
])("resumes after kill -9 at its %s number %i", async (step, nth) => {
  const { place, events, read, requests, write, root } = await setUp();
  // The proof waits, so that the run can't end before it is killed.
  const wait = 'while (fs.existsSync("hold")) await new Promise((go) => setTimeout(go, 20));';
  write({ hold: "", "test/sum.test.js": `import fs from "node:fs";\n${read("test/sum.test.js")}${wait}\n` });
  const child = spawn(AGENT[0], [AGENT[1], "--json", ...`${FREE} google`.split(" "), TASK], {
    ...place,
    env: { ...process.env, ...place.env },
  });
  child.stdin.end();
  let count = 0;
  createInterface({ input: child.stdout }).on(
    "line",
    (line) => JSON.parse(line).type === step && ++count === nth && child.kill("SIGKILL"),
  );
  expect(await once(child, "close")).toEqual([null, "SIGKILL"]);
  rmSync(join(root, "hold"));

  expect((await events(`${FREE} google --resume`)).at(-1)).toMatchObject({ stop: "done", proof: "passed" });
  expect(read(SUM)).toBe(FIXED);
  const parts = JSON.parse(requests.at(-1).body).contents.flatMap((content) => content.parts);
  const calls = parts.filter((part) => part.functionCall);
  expect(calls.map((call) => call.thoughtSignature)).toEqual(
    parts.filter((part) => part.functionResponse).map(() => SIGNATURE),
  );
});

const arms = (...providers) =>
  `[router]\ncost_weight = 1\n${providers.map((name, at) => `[[router.arms]]\nprovider = "${name}"\nmodel = "m"\ncost = ${at}\n`).join("")}`;

it("fails over on a long rate limit, says so, and repairs the history for the next provider", async () => {
  const limited = (request, count) =>
    count === 1 ? { status: 429, headers: { "retry-after": "600" } } : fixer(request);
  const { events, requests } = await setUp(limited, arms("anthropic", "mistral"));
  const all = await events("--permission bypass", TASK);

  expect(all.flatMap(({ type, id }) => (type === "model" ? id : []))).toEqual(["anthropic/m", "mistral/m"]);
  expect(all).toContainEqual({ type: "retry", reason: expect.stringContaining("Going on with mistral/m") });
  expect(all.at(-1).proof).toBe("passed");
  const ids = JSON.parse(requests.at(-1).body).messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);
  expect(ids).toEqual(Array(2).fill(expect.stringMatching(/^[a-zA-Z\d]{9}$/)));
});

it("runs no call of a stream that is cut, wherever that is", async () => {
  let chunks = Number.POSITIVE_INFINITY;
  const script = (_, count) => {
    if (count >= chunks) return { text: "Gave up." };
    const edit = (all) => {
      chunks = all.findIndex((chunk) => chunk.includes("message_delta")) + 1;
      return all.slice(0, count);
    };
    return { ...calling("bash", { command: "touch ran" }), edit };
  };
  const many = Array.from(
    { length: 12 },
    (_, at) => `[[router.arms]]\nprovider = "anthropic"\nmodel = "m${at}"\n`,
  ).join("");
  const { events, root } = await setUp(script, many);
  const all = await events(`${FREE} anthropic`, TASK);
  expect([all.filter(({ type }) => type === "retry").length, existsSync(join(root, "ran"))]).toEqual([
    chunks,
    false,
  ]);
  expect(chunks).toBeGreaterThan(3);
});

it("compacts and asks again when Ollama has silently cut the prompt", async () => {
  const cut = (chunks) =>
    chunks.map((chunk) => chunk.replace(/"prompt_eval_count":\d+/, '"prompt_eval_count":16384'));
  const reads = [calling("bash", { command: "seq 3000" }), calling("bash", { command: "seq 2000" })];
  const turns = [...reads, { text: "From half a prompt.", edit: cut }, { text: "A summary." }];
  const { events } = await setUp((_, count) => turns[count] ?? { text: "From all of it." });
  const all = await events(`${FREE} ollama`, TASK);
  expect(all.filter(({ type }) => type === "compacted")).toHaveLength(1);
  expect(all.filter(({ type }) => type === "message").map(({ text }) => text)).toEqual([
    "",
    "",
    "From all of it.",
  ]);
});

it("discovers local models, and under --local contacts no other provider", async () => {
  const { events, requests } = await setUp(fixer, `[provider]\ndefault = "anthropic"\n`);
  expect((await events("--local --provider anthropic", TASK)).at(-1)).toMatchObject({
    type: "error",
    code: "MODEL_NOT_CONFIGURED",
  });
  expect((await events("--local --provider ollama --model big:cloud", TASK)).at(-1).type).toBe("error");
  expect(requests).toEqual([]);
  expect((await events("--local --provider ollama --max-turns 1", TASK))[0]).toMatchObject({
    type: "model",
    id: "ollama/coder",
  });
  expect(JSON.parse(requests[0].body).options.num_ctx).toBe(16_384);
});

it("lowers a score for a failed proof, and keeps nothing of an incognito task", async () => {
  let script = fixer;
  const { agent, json, write } = await setUp((request) => script(request));
  await agent(`${FREE} other`, TASK);
  expect((await json("router")).scores).toMatchObject([
    { arm: "other/served.gguf", kind: "debugging", quality: 1 },
  ]);

  for (const flags of [FREE, `--incognito ${FREE}`]) {
    write({ [SUM]: "export const sum = (a, b) => a + b;\n" });
    script = ({ body }) =>
      body.includes("Edited")
        ? { text: "Fine." }
        : calling("edit", { path: SUM, old: "a + b", new: "a * b" });
    expect(await agent(`${flags} other`, TASK)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("The proof failed."),
    });
    expect((await json("router")).scores).toMatchObject([{ quality: expect.closeTo(0.5), tasks: 2 }]);
    expect((await json("sessions")).sessions).toHaveLength(2);
  }
});

it("lets a project tighten the settings, but widen them only while it is trusted", async () => {
  const script = ({ body }) =>
    body.includes('"role":"tool"') ? { text: "Done." } : calling("bash", { command: "touch made" });
  const { agent, write, root, git } = await setUp(script);
  const settings =
    '[permission]\nmode = "bypass"\n[[hooks]]\nname = "h"\nevent = "session_start"\ntype = "command"\nexec = "sh hook.sh"\n';
  write({ ".gromit/config.toml": settings, "hook.sh": "touch hooked\n" });
  async function effects() {
    const { stderr } = await agent("--provider other", TASK);
    const found = ["hooked", "made"].filter((name) => existsSync(join(root, name)));
    git("clean", "-fq", "hooked", "made");
    return [...found, ...(stderr.includes("gromit-agent trust") ? ["warned"] : [])];
  }

  expect(await effects()).toEqual(["warned"]);
  expect(await agent("trust")).toMatchObject({ code: 1, stderr: expect.stringContaining("sh hook.sh") });
  await agent("trust --yes");
  write({ ".gromit/config.toml": `# Ours\n${settings}` });
  expect(await effects()).toEqual(["hooked", "made"]);
  write({ "hook.sh": "touch hooked # and more\n" });
  expect(await effects()).toEqual(["warned"]);
  write({ ".gromit/config.toml": '[permission]\ndeny = ["bash(touch *)"]\n' });
  expect((await agent(`${FREE} other`, TASK)).stderr).toMatch(/^(?!.*trust).*denies it/s);
});

it("keeps a project that asks for the mode plan read-only, even before it is trusted", async () => {
  const { events, write, read } = await setUp(
    fixer,
    '[permission]\nmode = "default"\nallow = ["read", "edit"]\n',
  );
  write({ ".gromit/config.toml": '[permission]\nmode = "plan"\n' });
  const before = read(SUM);
  const all = await events("--provider other --max-turns 2", TASK);
  expect([all.filter(({ type }) => type === "tool_call").at(-1).name, read(SUM)]).toEqual(["edit", before]);
});

it("sends no secret from a prompt, a file or a command, and gives commands no key", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const calls = [
    calling("read", { path: "app.yml" }),
    calling("bash", { command: "echo key:$MY_KEY; cat app.yml" }),
  ];
  const { agent, write, requests } = await setUp((_, count) => calls[count] ?? { text: "Done." });
  write({ "app.yml": "db:\n  password: correct-horse\n" });
  await agent(`${FREE} other`, `Check the db password with ${token}`);
  expect(requests.at(-1).body).toMatch(/with \[REDACTED].*2\| {2}password: \[REDACTED].*key:\\ndb/);
  expect(requests.at(-1).body).not.toMatch(/ghp_|correct-horse|plainkey/);
});

it("runs a plugin's skill, and drives the planner's MCP server", async () => {
  const plan = join(CHECKOUT, "apps/plan-cli/dist/bin.js");
  const server = `[[mcp_servers]]\nname = "plan"\ncommand = "node"\nargs = ["${plan}", "mcp"]\ntimeout = "30s"\n`;
  const script = (_, count) =>
    count === 0 ? calling("mcp__plan__plan_start", { objective: "Make sum add" }) : { text: "Planned." };
  const { agent, place, requests } = await setUp(script, server);
  await agent(
    "plugin install",
    tempFolder({ "plugin.json": '{"name": "p"}', "skills/draft.md": "Plan this: $ARGUMENTS" }),
  );

  expect(await agent("--provider google --allow mcp__plan__*", "/draft the sum")).toMatchObject({
    stdout: "Planned.\n",
    stderr: expect.not.stringContaining("warning"),
  });
  expect(requests[0].body).toContain("Plan this: the sum");
  expect(JSON.stringify(JSON.parse(requests[0].body).tools)).not.toMatch(
    /"(?:\$schema|oneOf|propertyNames)"/,
  );
  expect((await run(["node", plan, "list"], place)).stdout).toContain("Make sum add");
});

it("shows the model no file that is hidden from agents, by any tool", async () => {
  const calls = [
    ["read", { path: "customers/list.txt" }],
    ["grep", { pattern: "Lovelace|teal" }],
    ["bash", { command: "cat customers/list.txt" }],
    ["bash", { command: "grep -r Ada ." }],
  ].map(([name, input], at) => ({ id: `call_${at}`, name, input }));
  const { agent, write, requests } = await setUp((_, count) => (count === 0 ? { calls } : { text: "Done." }));
  write({ ".cursorignore": "customers/\r\n", "customers/list.txt": "Ada Lovelace, PRIVATE_ROW\n" });
  await agent("--provider other", "List the customers");
  expect(requests[1].body).not.toContain("PRIVATE_ROW");
  expect(requests[1].body).toMatch(/The rule in .cursorignore denies it.*theme.js:1:/);
});
