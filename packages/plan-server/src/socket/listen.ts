import { once } from "node:events";
import { chmodSync, lstatSync, rmSync } from "node:fs";
import { createConnection, createServer, type Socket } from "node:net";
import { GromitError, getErrorMessage, hasErrno } from "@gromit/errors/internal";
import type { Listener, PlanServer } from "../contract.js";
import { serveStreams } from "../rpc/serve-streams.js";
import { MAX_SOCKET_BYTES } from "./socket-path.js";

/** A dead socket at the path is replaced. A live one, or any other file, rejects with SOCKET_IN_USE. */
export async function listen(server: PlanServer, path: string): Promise<Listener> {
  if (Buffer.byteLength(path) > MAX_SOCKET_BYTES) {
    const message = `A socket's path can't be over ${MAX_SOCKET_BYTES} bytes: ${path}`;
    throw new GromitError("INVALID_ARGUMENT", message, { remedy: "Give a shorter one." });
  }
  // A named pipe of Windows is no file, and ends with its process.
  const isFile = process.platform !== "win32";
  if (isFile) await removeIfDead(path);

  const clients = new Set<Socket>();
  const closing = new AbortController();
  let onShutdown = () => {};
  const shutDown = new Promise<void>((resolve) => {
    onShutdown = resolve;
  });
  const listener = createServer({ allowHalfOpen: true }, async (socket) => {
    clients.add(socket.on("error", () => {}).on("close", () => clients.delete(socket)));
    // A client that vanishes is no fault of ours.
    const end = await serveStreams(server, { input: socket, output: socket, signal: closing.signal }).catch(
      () => {},
    );
    socket.end(end === "shutdown" ? onShutdown : undefined);
  });

  await once(listener.listen(path), "listening").catch((cause) => {
    throw hasErrno(cause, "EADDRINUSE")
      ? new GromitError("SOCKET_IN_USE", `${path} is in use.`, {
          remedy: "Connect to it, or give another path.",
          cause,
        })
      : new GromitError("SOCKET_UNREACHABLE", `${path} can't be made: ${getErrorMessage(cause)}`, {
          remedy: isFile ? "Give another path." : "Give a named pipe, such as \\\\.\\pipe\\gromit.",
          cause,
        });
  });
  if (isFile) chmodSync(path, 0o600);

  return {
    path,
    shutDown,
    async close() {
      closing.abort();
      for (const socket of clients) socket.destroy();
      await new Promise((resolve) => listener.close(resolve));
    },
  };
}

async function removeIfDead(path: string): Promise<void> {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found?.isSocket()) return;
  const probe = createConnection(path);
  const isDead = await once(probe, "connect").then(
    () => false,
    (error) => hasErrno(error, "ECONNREFUSED"),
  );
  probe.destroy();
  // Another process may have replaced it in the meantime.
  if (isDead && lstatSync(path, { throwIfNoEntry: false })?.ctimeMs === found.ctimeMs)
    rmSync(path, { force: true });
}
