import type { HookMemory, HookMemoryParts, PromptPacket } from "../contract.js";

/** The agent has the task already, and gets the rules as it touches files. */
const PROMPT_SECTIONS = ["code", "precedent", "also-change", "doctrine", "risks", "proof-requirements"];

/** Makes what a hook asks of memory from the exports of `@gromit/memory`. */
export function createHookMemory<Packet extends PromptPacket>(parts: HookMemoryParts<Packet>): HookMemory {
  const { rules, openMemory, renderPacket, startRefresh } = parts;
  return {
    ...rules,
    startRefresh,
    async shortGuide(repo, { signal }) {
      const memory = await openMemory({ repo });
      return memory.guide({ short: true, signal }).finally(() => memory.close());
    },
    async brief(repo, task, options) {
      const memory = await openMemory({ repo, conventions: { discover: () => [] } });
      const packet = await memory.brief(task, options).finally(() => memory.close());
      const hasCode = packet.files.some(({ ranges }) => ranges.length > 0);
      if (!hasCode) return undefined;
      const sections = packet.sections.filter(({ name }) => PROMPT_SECTIONS.includes(name));
      return renderPacket({ ...packet, sections, omitted: [] });
    },
  };
}
