import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { addRequest } from "@gromit/plan/internal";
import { createPlanServer } from "@gromit/plan-server";
import { runProcess } from "@gromit/process";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import {
  createAgentBackend,
  createDeveloper,
  createModelBackend,
  createOpenCodeAgent,
  createPlanStore,
  createTemplateAgent,
} from "../index.js";
import { wireWorkbench } from "../testing.js";

/** Logs how it was called, and answers as OpenCode does. */
const AGENT = `const args = process.argv.slice(2);
if (args[0] === "--version") { console.log("opencode v2.2.5"); process.exit(); }
const config = process.env.OPENCODE_CONFIG_CONTENT;
const input = require("fs").readFileSync(0, "utf8");
require("fs").appendFileSync("log", JSON.stringify({ args, input, config: config && JSON.parse(config) }) + "\\n");
for (const [type, text] of [["text", "Let me look."], ["step_start"], ["text", "Done."]])
  console.log(JSON.stringify({ type, sessionID: "ses_" + process.pid, part: { text } }));`;

function setUp(agentAt, tools) {
  const root = tempFolder({ "agent.cjs": AGENT });
  const log = () =>
    readFileSync(join(root, "log"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  /** As a new process would. */
  function start(dir) {
    const store = createPlanStore({ cell: { dir }, artifacts: createJsonStore() });
    const agent = agentAt({ root, run: runProcess, env: process.env });
    const backend = createAgentBackend({
      agent,
      tools,
      conversations: store.conversations,
      models: { default: "big" },
    });
    const client = createPlanServer({ store, runtime: backend.runtime });
    return { client, ...createDeveloper({ client, backend }) };
  }
  return { log, start };
}

const TASK = { taskId: "t", objective: "Stop $(retries) {model}" };

it("keeps one conversation for a task across restarts, and shares it with no other project", async () => {
  const { log, start } = setUp((place) => createOpenCodeAgent(place, ["node", "agent.cjs"]), ["plan", "mcp"]);
  const [mine, other] = [tempFolder(), tempFolder()];
  for (const dir of [mine, other]) await start(dir).client.call("task/start", TASK);
  for (const dir of [mine, mine, other]) expect(await start(dir).develop({ taskId: "t" })).toBe("Done.");

  expect(log().map(({ args }) => args.join(" ").replace(/_\d+/, ""))).toEqual(
    ["", " --session ses", ""].map((rest) => `run --standalone --format json --model big${rest}`),
  );
  expect(log()[0]).toMatchObject({
    input: expect.stringContaining("plan_status"),
    config: { permission: { edit: "deny", bash: "deny" }, mcp: { plan: { command: ["plan", "mcp"] } } },
  });
});

it("keeps the settings that the user gives OpenCode in its variable, and still denies edits", async () => {
  const own = { model: "mine", permission: { edit: "allow", "*": "ask" }, mcp: { docs: { type: "local" } } };
  const { log, start } = setUp(
    (place) => {
      const env = { ...place.env, OPENCODE_CONFIG_CONTENT: JSON.stringify(own) };
      return createOpenCodeAgent({ ...place, env }, ["node", "agent.cjs"]);
    },
    ["plan", "mcp"],
  );
  const planner = start(tempFolder());
  await planner.client.call("task/start", TASK);
  await planner.develop({ taskId: "t" });

  const [{ config }] = log();
  expect([config.model, Object.keys(config.mcp)]).toEqual(["mine", ["docs", "plan"]]);
  expect(JSON.stringify(config.permission)).toBe('{"*":"ask","edit":"deny","bash":"deny"}');
});

it("without tools, sends a prompt that stands alone, as one argument", async () => {
  const { log, start } = setUp((place) =>
    createTemplateAgent(place, { start: ["node", "agent.cjs", "-m={model}", "{prompt}"] }),
  );
  const { client, develop } = start(tempFolder());
  await client.call("task/start", TASK);
  await expect(develop({ taskId: "t" })).rejects.toMatchObject({ code: "MODEL_OUTPUT_INVALID" });
  const prompt = expect.stringMatching(/generate-domain.*touchedPaths.*Stop \$\(retries\) \{model}/s);
  const again = expect.stringMatching(/Your last answer was unusable.*Let me look.*expected object/s);
  expect(log().map(({ args }) => args)).toEqual([prompt, again, again].map((text) => ["-m=big", text]));
});

it.each([8192, 16_384, 32_768])("keeps every prompt within a context of %i tokens", async (contextSize) => {
  const fill = async ({ budget }) => "abc".repeat(budget);
  const prompts = [];
  async function generate({ system, messages }) {
    prompts.push(system + messages[0].text);
    return { text: system.includes("more time") ? '{"lookups": ["refs a"]}' : "No. ".repeat(5000) };
  }
  const { runtime } = createModelBackend({ modelFor: async () => ({ contextSize, generate }) });
  const { server, planPatches } = wireWorkbench(createTestRepo({}), {
    runtime,
    source: { read: async () => undefined, packet: fill, lookUp: fill },
  });
  await planPatches({ new: "@@\n+text\n" });
  const { revision, requests } = await server.change("t", (task) => addRequest(task, { text: "More" }));
  const revising = server.call("revise", {
    taskId: "t",
    expectedRevision: revision,
    requestId: Object.keys(requests)[0],
  });
  await expect(revising).rejects.toMatchObject({ code: "MODEL_OUTPUT_INVALID" });

  expect(prompts[0]).toContain("more times");
  const share = Math.max(...prompts.map(({ length }) => length / 3)) / contextSize;
  expect([share > 0.55, share < 2 / 3]).toEqual([true, true]);
});
