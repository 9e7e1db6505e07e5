import type { HookMemory, HookMemoryParts, OpenedMemory, PromptPacket } from "../contract.js";

/** The agent has the task already, and gets the rule files as it touches files. */
const NOT_FOR_PROMPTS = ["task", "conventions", "architecture"] as const;

/** Makes what a hook asks of memory from the exports of `@gromit/memory`. */
export function createHookMemory<Packet extends PromptPacket>(parts: HookMemoryParts<Packet>): HookMemory {
  const { rules, openMemory, renderPacket, startRefresh, redact } = parts;

  async function use<T>(repo: string, ask: (memory: OpenedMemory<Packet>) => Promise<T>): Promise<T> {
    const memory = await openMemory({ repo, conventions: { discover: () => [] } });
    return ask(memory).finally(() => memory.close());
  }

  return {
    ...rules,
    startRefresh,
    redact,
    shortGuide: (repo, { signal }) => use(repo, (memory) => memory.guide({ short: true, signal })),
    checkWork: (repo, options) => use(repo, (memory) => memory.checkWork(options)),
    async brief(repo, task, options, conversation) {
      const { hasNewCode, deliver } = await use(repo, (memory) =>
        conversation.compileNew(
          repo,
          (change) => memory.brief(task, { ...options, ...change, without: NOT_FOR_PROMPTS }),
          { isUnasked: true },
        ),
      );
      // Once the hook has given up, nobody would get what is marked as given.
      options.signal.throwIfAborted();
      return hasNewCode ? renderPacket({ ...deliver().packet, omitted: [] }) : undefined;
    },
  };
}
