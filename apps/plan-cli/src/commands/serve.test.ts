import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { connect } from "@gromit/plan-server";
import { GROMIT, run, tempFolder } from "@gromit/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it, onTestFinished } from "vitest";
import { CAP, PATCHES, PLAN, RETRY, setUp } from "../testing.js";

it("loses no update among 20 racing clients of two servers, even to kill -9", async () => {
  const { place, serve } = await setUp();
  const servers = await Promise.all(
    ["a", "b"].map(async (name) => {
      const path = join(tempFolder(), name);
      const child = spawn(PLAN[0], [PLAN[1], "serve", "--socket", path], {
        ...place,
        env: { ...process.env, ...place.env },
      });
      onTestFinished(() => child.kill());
      await once(child.stderr, "data");
      return { path, child };
    }),
  );
  const clients = await Promise.all(Array.from({ length: 20 }, (_, at) => connect(servers[at % 2].path)));
  await clients[0].call("task/start", { objective: "Race", taskId: "Task/1" });

  async function constrain(client, text) {
    const { id: taskId, revision: expectedRevision } = await client.call("task/get", { taskId: "Task/1" });
    await client
      .call("node/constrain", { taskId, expectedRevision, nodeId: "root", text })
      .catch((error) =>
        error.code === "PLAN_REVISION_STALE" ? constrain(client, text) : Promise.reject(error),
      );
  }
  await Promise.all(clients.map((client, at) => constrain(client, `Rule ${at}`)));
  for (const { child } of servers) child.kill("SIGKILL");

  const { revision, constraints } = await serve().call("task/get", { taskId: "Task/1" });
  expect([revision, new Set(Object.values(constraints).map(({ text }) => text)).size]).toEqual([20, 20]);
});

it("gives a model the node's code, rules and doctrine within the budget, and ends at shutdown", async () => {
  const prompts = [];
  const answers = {
    "generate-domain": [CAP],
    "challenge-domain": { kind: "accept" },
    "refine-node": [{ kind: "file", path: RETRY, reason: "Stop" }],
  };
  const { serve, place } = await setUp({
    answer: (operation, _, prompt) => prompts.push(prompt) && (answers[operation] ?? PATCHES.loop),
  });
  await run(["node", GROMIT, "doctrine", "add", "Never swallow an error", "--scope", "src/net"], place);
  const { call, child, notifications } = serve();
  let task = await call("task/start", { objective: "Make retries stop" });
  const step = async (method, params) => {
    task = await call(method, {
      taskId: task.id,
      expectedRevision: task.revision,
      nodeId: "root",
      ...params,
    });
  };
  await step("crystallize");
  await step("node/select", { candidateId: "c1" });
  await step("refine");
  await step("patch/draft", { nodeId: task.nodes.root.childIds[0] });

  const [packet] = prompts.at(-1).split("## The plan");
  expect(packet).toMatch(/function retry.*Never swallow an error.*needs a timeout/s);
  expect(countTokens(packet)).toBeLessThan(8000);
  expect(Object.values(task.constraints)).toContainEqual(
    expect.objectContaining({ source: "rule", text: expect.stringContaining("Never swallow") }),
  );
  expect(Object.values(task.obligations)).toMatchObject([
    { command: { run: "npm test -- test/retry.test.js" } },
  ]);
  const [, [code]] = await Promise.all([call("shutdown"), once(child, "close")]);
  expect([code, notifications.length]).toEqual([0, 5]);
});

it("lets an agent plan through MCP, with the kernel's own errors and a cap on calls", async () => {
  const { root, place, plan } = await setUp();
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: PLAN[0],
      args: [PLAN[1], "mcp", "--directory", root],
      env: place.env,
    }),
  );
  onTestFinished(() => client.close());
  async function call(name, input) {
    const given = name === "plan_start" ? input : { nodeId: "root", ...input };
    const { content, isError } = await client.callTool({ name, arguments: given });
    return (isError ? "ERROR " : "") + content[0].text;
  }

  expect((await client.listTools()).tools).toHaveLength(13);
  await call("plan_start", { objective: "Make retries stop" });
  expect(await call("propose_approaches", { candidates: "one" })).toMatch(/^ERROR .*candidates/);
  await call("propose_approaches", { candidates: [CAP] });
  expect(await call("select_approach", { candidateId: "c1" })).toMatch(
    /^ERROR The candidates of root are still to be challenged/,
  );
  await call("challenge_approaches", { verdict: { kind: "accept" } });
  await call("select_approach", { candidateId: "c1" });
  const { id: nodeId } = JSON.parse(
    await call("refine_plan", { children: [{ kind: "file", path: RETRY, reason: "Stop" }] }),
  ).nodes[1];
  expect(await call("draft_file", { nodeId, patch: "@@\n-nowhere\n" })).toMatch(
    /^ERROR The first line of hunk 1/,
  );
  await call("repair_patch", { nodeId, patch: PATCHES.loop });
  const child = { kind: "file", path: "src/net/limits.js", reason: "Hold the limit" };
  const { id: added } = JSON.parse(await call("add_node", { child })).nodes[2];
  expect(JSON.parse(await call("drop_node", { nodeId: added })).nodes).toMatchObject([
    { status: "ready" },
    { patch: "drafted" },
  ]);
  expect(await call("read_diff")).toBe((await plan("diff")).stdout);

  const rename = "@@\n-export async function retry(call) {\n+export async function persist(call) {\n";
  const [use] = JSON.parse(await call("draft_file", { nodeId, patch: rename })).openUses;
  expect(use.description).toBe("src/billing/invoice.js:1 still uses retry");
  const waivers = [{ obligationId: use.id, reason: "It will do" }];
  expect(await call("waive_uses", { nodeId: undefined, waivers })).toMatch(/^ERROR .*Only the user/s);

  for (let calls = 2; calls <= 8; calls++)
    expect(await call("plan_start", { objective: "More" })).not.toContain("ERROR");
  expect(await call("plan_start", { objective: "More" })).toContain("cap of 8");
});

it("shows a model the start of a file that is too long to show whole", async () => {
  const long = `import first from "x";\n${Array.from({ length: 3000 }, (_, at) => `export const part${at} = ${at};\n`).join("")}`;
  const shop = await setUp({ files: { "long.js": long }, answer: () => "@@\n-export const part9 = 9;\n" });
  await shop.planned({ "long.js": "@@\n-export const part8 = 8;\n" });
  await shop.serve().call("patch/draft", { taskId: "t", expectedRevision: 5, nodeId: "n3" });
  const [, { content }] = JSON.parse(shop.model.requests[0].body).messages;
  expect(content).toMatch(/^## The start of `long.js`\s+```\nimport first/);
  expect(countTokens(content)).toBeLessThan(8500);
});
