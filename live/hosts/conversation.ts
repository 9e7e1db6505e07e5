// Runs a real agent against a scripted model, and keeps all that the model receives.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { createTestRepo, GROMIT, run, startModelServer, tempFolder, writeFiles } from "@gromit/testing";
import { onTestFinished } from "vitest";
import { type Call, DRIVERS } from "./drivers.js";

export type HostName = keyof typeof DRIVERS;

/** With `isLarge`, the reply reports so many tokens that the agent compacts its context. */
export type Step = Call & { readonly isLarge?: boolean };

export const SUB_TASK = "SUB_TASK";
const SUMMARY = "<state_snapshot>A summary.</state_snapshot>";
const ASKS_FOR_SUMMARY = /Respond with TEXT ONLY|summary of the conversation so far|detailed summary/i;
const TIMEOUT_MS = 90_000;

/** A repository, and a home in which the host has been set up with `setup --write` alone. */
export async function setUpHost(host: HostName, files: Record<string, string>) {
  const driver = DRIVERS[host];
  const repo = createTestRepo(files);
  const home = tempFolder();
  let script = { steps: [] as Step[], subSteps: [] as Step[] };
  let received = { main: [] as string[], sub: [] as string[] };
  let finishSubAgent = () => {};
  const subAgentFinished = new Promise<void>((resolve) => {
    finishSubAgent = resolve;
  });

  const server = await startModelServer(async ({ body }, count) => {
    const { tools, messages = [], input = [], contents = [] } = JSON.parse(body || "{}");
    const turns: unknown[] = [...messages, ...input, ...contents];
    if (!tools?.length || ASKS_FOR_SUMMARY.test(JSON.stringify(turns.at(-1)))) return { text: SUMMARY };
    // Its parent's history has the prompt too, as a call's argument.
    const isSub = new RegExp(`(?<!(?:prompt|message)\\\\?":\\\\?")${SUB_TASK}`).test(body);
    (isSub ? received.sub : received.main).push(body);
    // Codex goes on while its sub-agent works.
    if (!isSub && body.includes(SUB_TASK)) await subAgentFinished;
    const step = (isSub ? script.subSteps : script.steps).shift();
    if (isSub && !step) finishSubAgent();
    const ending =
      isSub && host === "gemini"
        ? { name: "complete_task", input: { result: { response: "Done" } } }
        : undefined;
    const call = step ?? ending;
    const edit = (chunks: string[]) => chunks.map((chunk) => adaptChunk(chunk, count, step));
    return call ? { calls: [{ id: `call_${count}`, ...call }], edit } : { text: `Done ${count}`, edit };
  });

  const place = { home, root: repo.root, url: server.url };
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, ...driver.env(place) };
  writeFiles(home, driver.settings(place));
  const gromit = (...args: string[]) => run([process.execPath, GROMIT, ...args], { cwd: repo.root, env });
  const setUp = await gromit("setup", host, "--write", "--brief");
  if (setUp.code !== 0) throw new Error(setUp.stderr);

  /** Resolves to each request's body. That at `n` follows `n` steps. */
  async function converse(
    prompt: string,
    steps: Step[],
    more: { subSteps?: Step[]; cwd?: string; isResumed?: boolean; flags?: string[] } = {},
  ) {
    const { subSteps = [], cwd = repo.root, isResumed = false, flags = [] } = more;
    script = { steps: [...steps], subSteps: [...subSteps] };
    received = { main: [], sub: [] };
    const [program = "", ...args] = [...driver.command(prompt, { isResumed }), ...flags];
    const child = spawn(program, args, {
      cwd,
      env: { ...env, PWD: cwd },
      stdio: ["ignore", "ignore", "pipe"],
      timeout: TIMEOUT_MS,
    });
    const [[code], errors] = await Promise.all([once(child, "close"), text(child.stderr)]);
    if (code !== 0) throw new Error(`${host} ended with ${code}: ${errors.slice(-2000)}`);
    return received;
  }

  /** `opencode run` ends as its session goes idle. Its terminal view has a server that stays, as this does. */
  async function startOpenCodeServer(): Promise<string[]> {
    const [program = ""] = driver.command("", { isResumed: false });
    const server = spawn(program, ["serve"], { cwd: repo.root, env, stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => void server.kill());
    for await (const line of createInterface(server.stdout)) {
      const [address] = /http:\S+/.exec(line) ?? [];
      if (address) return ["--attach", address];
    }
    throw new Error("OpenCode's server didn't start.");
  }

  const trustHooks = async () =>
    host === "codex" && trustCodexHooks(driver.command("", { isResumed: false }).slice(0, 2), env);
  return { ...repo, home, driver, gromit, converse, trustHooks, startOpenCodeServer };
}

function adaptChunk(chunk: string, count: number, step?: Step): string {
  // Claude Code merges the messages that have one id.
  let adapted = chunk.replace('"message":{"id":"m"', `"message":{"id":"m${count}"`);
  if (step?.namespace)
    adapted = adapted.replace('"type":"function_call",', `$&"namespace":"${step.namespace}",`);
  return step?.isLarge
    ? adapted.replace(/("(?:input|total)_tokens":)\d+/g, (_, key) => `${key}990000`)
    : adapted;
}

/** As a user does in `/hooks`, with the hashes that Codex itself gives. */
async function trustCodexHooks([program = "", ...args]: string[], env: { HOME: string }): Promise<void> {
  const child = spawn(program, [...args, "app-server"], {
    env,
    stdio: ["pipe", "pipe", "ignore"],
    timeout: TIMEOUT_MS,
  });
  const calls = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { id: 2, method: "hooks/list", params: { cwds: [env.HOME] } },
  ];
  for (const call of calls) child.stdin.write(`${JSON.stringify(call)}\n`);
  for await (const line of createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    for (const { key, currentHash } of result.data[0].hooks)
      appendFileSync(
        join(env.HOME, ".codex/config.toml"),
        `\n[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`,
      );
    child.stdin.end();
  }
}
