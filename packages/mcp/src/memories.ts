import { isGromitError } from "@gromit/errors";
import type { Memory, Progress } from "@gromit/memory/contract";
import type { MemoryServerOptions } from "./contract.js";

const MAX_OPEN = 16;

type Listener = (progress: Progress) => void;

/** The project was detached or moved after its memory was opened. */
const isOutdated = (error: unknown) =>
  isGromitError(error, "PROJECT_NOT_FOUND", "REPO_MOVED", "MEMORY_CLOSED");

/** Keeps each directory's memory open between calls. A memory checks the work tree anew for every one. */
export function createMemories(open: MemoryServerOptions["openMemory"]) {
  const opened = new Map<string, { memory: Promise<Memory>; listeners: Set<Listener> }>();

  async function useOpened<T>(
    directory: string,
    listener: Listener,
    ask: (memory: Memory) => Promise<T>,
  ): Promise<T> {
    const listeners = opened.get(directory)?.listeners ?? new Set();
    const memory =
      opened.get(directory)?.memory ??
      open(directory, (progress) => {
        for (const each of listeners) each(progress);
      });
    // The most recently used is last.
    opened.delete(directory);
    opened.set(directory, { memory, listeners });
    for (const [oldest, { listeners: waiting }] of opened)
      if (opened.size > MAX_OPEN && waiting.size === 0) void close(oldest);

    listeners.add(listener);
    try {
      return await ask(await memory);
    } catch (error) {
      // The next call starts afresh, but others that are waiting on a sound memory keep it.
      if ((listeners.size === 1 || isOutdated(error)) && opened.get(directory)?.memory === memory)
        void close(directory);
      throw error;
    } finally {
      listeners.delete(listener);
    }
  }

  return {
    use: <T>(directory: string, listener: Listener, ask: (memory: Memory) => Promise<T>): Promise<T> =>
      useOpened(directory, listener, ask).catch((error) =>
        isOutdated(error) ? useOpened(directory, listener, ask) : Promise.reject(error),
      ),
    close: () => Promise.all([...opened.keys()].map(close)),
  };

  async function close(directory: string): Promise<void> {
    const memory = opened.get(directory)?.memory;
    opened.delete(directory);
    await (await memory?.catch(() => undefined))?.close();
  }
}
