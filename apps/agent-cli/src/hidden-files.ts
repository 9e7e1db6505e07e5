import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Memory } from "@gromit/memory";
import { AGENT_IGNORE_FILES, CLAUDE_SETTINGS, createHiderLookup } from "@gromit/repo/internal";
import { decodeText, getFileName } from "@gromit/text/internal";

/** What memory hides from agents, as the ignore files are now. Undefined if they can hide nothing. */
export async function loadHiderLookup(memory: Memory) {
  const listed = (await memory.files()).filter((path) => AGENT_IGNORE_FILES.has(getFileName(path)));
  const texts = new Map<string, string>();
  // Those at the root count even if git ignores them.
  for (const path of new Set([...AGENT_IGNORE_FILES, ...CLAUDE_SETTINGS, ...listed])) {
    const file = join(memory.root, path);
    const isFile = (await stat(file).catch(() => undefined))?.isFile();
    const text = isFile ? decodeText(await readFile(file))?.text : undefined;
    if (text !== undefined && (!CLAUDE_SETTINGS.includes(path) || text.includes("Read(")))
      texts.set(path, text);
  }
  return texts.size > 0 ? createHiderLookup(texts) : undefined;
}
