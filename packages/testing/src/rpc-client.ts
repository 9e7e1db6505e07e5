import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

/** Starts a JSON-RPC server on standard streams, until the test ends. A call rejects with the error's object. */
export function startRpc(
  [program = "", ...args]: readonly string[],
  { cwd, env }: { cwd: string; env?: Record<string, string> },
) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const waiting = new Map<number, (reply: { result?: unknown; error?: unknown }) => void>();
  const notifications: unknown[] = [];
  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    if ("id" in message) waiting.get(message.id)?.(message);
    else notifications.push(message);
  });
  child.stdin.on("error", () => {});

  const call = (method: string, params?: object) =>
    new Promise((resolve, reject) => {
      const id = waiting.size;
      waiting.set(id, ({ result, error }) => (error ? reject(error) : resolve(result)));
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    });
  return { child, call, notifications };
}
