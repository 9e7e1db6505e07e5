import { once } from "node:events";
import { createConnection } from "node:net";
import { GromitError } from "@gromit/errors";
import type { Connection } from "../contract.js";
import { fromRpcError } from "../rpc/errors.js";
import { readLines } from "../rpc/lines.js";

export async function connect(path: string): Promise<Connection> {
  const unreachable = (cause?: unknown) =>
    new GromitError("SOCKET_UNREACHABLE", `No planner is listening at ${path}.`, {
      remedy: "Start `gromit-plan`, which shows its socket's path.",
      cause,
    });
  const socket = createConnection(path);
  await once(socket, "connect").catch((cause) => Promise.reject(unreachable(cause)));

  const waiting = new Map<unknown, { resolve(result: never): void; reject(error: unknown): void }>();
  async function readReplies(): Promise<void> {
    for await (const line of readLines(socket)) {
      const { id, result, error } = JSON.parse(line ?? "");
      // An error with no id is about a request that couldn't be read, which may be any of ours.
      for (const [key, call] of waiting) {
        if (key !== id && id !== null) continue;
        waiting.delete(key);
        if (error) call.reject(fromRpcError(error));
        else call.resolve(result as never);
      }
    }
  }
  const hangUp = (cause?: unknown) => {
    socket.destroy();
    for (const call of waiting.values()) call.reject(unreachable(cause));
  };
  readReplies().then(hangUp, hangUp);

  let last = 0;
  return {
    close: () => hangUp(),
    call: (method, params) =>
      new Promise((resolve, reject) => {
        if (socket.destroyed) return reject(unreachable());
        waiting.set(++last, { resolve, reject });
        socket.write(`${JSON.stringify({ jsonrpc: "2.0", id: last, method, params })}\n`);
      }),
  };
}
