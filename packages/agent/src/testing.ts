// What the agent's tests share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { openMemory, renderPacket } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";
import type { ModelRequest, Reply } from "@gromit/models/contract";
import { lendScratchCopies } from "@gromit/plan-host/scratch";
import { runProcess } from "@gromit/process";
import { createRouter } from "@gromit/router";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { type AgentEvent, type AgentOptions, openAgent } from "./index.js";
import { createSessionStore } from "./sessions.js";

/** Words, or calls as `[name, input]`. */
type Turn = string | readonly (readonly [string, unknown])[];
type Script = readonly Turn[] | ((request: ModelRequest) => Turn | Promise<Turn>);

export async function setUp(
  script: Script,
  options: Partial<AgentOptions> & {
    files?: Record<string, string>;
    contextSize?: number;
    isSaved?: boolean;
    hasBaseline?: boolean;
  } = {},
) {
  const { files, contextSize = 100_000 } = options;
  const repo = createTestRepo({ ...SHOP, ...files });
  const home = tempFolder();
  const requests: ModelRequest[] = [];
  const events: AgentEvent[] = [];
  const rewards: number[] = [];

  async function generate(request: ModelRequest): Promise<Reply> {
    const count = requests.push({ ...request, messages: [...request.messages] });
    const turn = typeof script === "function" ? await script(request) : (script[count - 1] ?? "Done.");
    const text = typeof turn === "string" ? turn : "";
    const calls = (typeof turn === "string" ? [] : turn).map(([name, input], at) => ({
      type: "call" as const,
      id: `c${count}-${at}`,
      name,
      input,
    }));
    const usage = { input: 1, cached: 0, output: 1 };
    return {
      text,
      calls,
      finish: text ? "stop" : "calls",
      usage,
      message: { role: "assistant", parts: [{ type: "text", text }, ...calls] },
    };
  }

  const router = createRouter({
    arms: [{ id: "fake", contextSize, tools: true, cost: 0, open: async () => ({ generate }) }],
  });
  const memory = await openMemory({ repo: repo.root, home });
  const open = (more: Partial<AgentOptions> = {}) =>
    openAgent({
      memory,
      renderPacket,
      rules: openRules({ home }),
      router: { ...router, reward: async ({ value }) => void rewards.push(value) },
      run: runProcess,
      env: process.env,
      sessions: options.isSaved
        ? createSessionStore({ cell: memory.cell, artifacts: createJsonStore() })
        : undefined,
      withScratchCopy: options.hasBaseline
        ? lendScratchCopies(repo.root, { run: runProcess, env: process.env })
        : undefined,
      redact: (text) => text.replaceAll("hunter2", "[REDACTED]"),
      permission: { mode: "bypass" },
      onEvent: (event) => events.push(event),
      ...options,
      ...more,
    });
  const agent = await open();
  return {
    ...repo,
    agent,
    /** Another agent on the same project, with the same script. */
    open,
    memory,
    requests,
    events,
    rewards,
    read: (path: string) => readFileSync(join(repo.root, path), "utf8"),
    /** As the model got them. */
    results: () => agent.session.messages.flatMap((message) => (message.role === "tool" ? message.text : [])),
  };
}
