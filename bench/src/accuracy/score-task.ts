import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openMemory, renderPacket } from "@gromit/memory";
import { decodeText, splitLines } from "@gromit/text/internal";
import { scoredLines, type Task } from "../tasks.js";

const BUDGET = 8000;

export interface Outcome {
  readonly task: Task;
  /** The first ten. */
  readonly found: readonly string[];
  readonly isWeak: boolean;
  readonly tokens: number;
  /** Of the packet's Markdown, to show that a change left it as it was. */
  readonly packetHash: string;
  /** The share of the changed lines whose text is in the packet. Undefined if none is long enough to count. */
  readonly lines?: number;
}

export async function scoreTask(task: Task, place: { repo: string; home: string }): Promise<Outcome> {
  const memory = await openMemory(place);
  const { files, weak } = await memory.find(task.query, { limit: 10 });
  const packet = await memory.brief(task.query, { budget: BUDGET });
  await memory.close();

  const wanted = Object.entries(task.gold).flatMap(([path, numbers]) => {
    const file = join(place.repo, path);
    const lines = splitLines((existsSync(file) && decodeText(readFileSync(file))?.text) || "");
    return scoredLines(lines, numbers).map((line) => lines[line - 1]?.trim() ?? "");
  });
  const markdown = renderPacket(packet);
  return {
    task,
    found: files.map(({ path }) => path),
    isWeak: weak,
    tokens: packet.token_count,
    packetHash: createHash("sha256").update(markdown).digest("hex").slice(0, 16),
    lines:
      wanted.length > 0 ? wanted.filter((line) => markdown.includes(line)).length / wanted.length : undefined,
  };
}
