import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openMemory, type Packet, renderPacket } from "@gromit/memory";
import { decodeText, splitLines } from "@gromit/text/internal";
import { measureShareAmong, scoredLines, type Task } from "../tasks.js";
import { measureOnTarget } from "./on-target.js";
import { measureRipple } from "./ripple.js";

const BUDGET = { usual: 8000, small: 2000 };
const FILES_NAMED = 15;

/** A measure is undefined for a task that it doesn't apply to. */
export interface Outcome {
  readonly task: Task;
  /** The first ten. */
  readonly found: readonly string[];
  readonly isWeak: boolean;
  readonly hasCode: boolean;
  readonly tokens: number;
  readonly codeTokens: number;
  /** Of the packet's Markdown, to show that a change left it as it was. */
  readonly packetHash: string;
  /** The share of the changed lines whose text is in the packet, at each budget. */
  readonly lines?: number;
  readonly linesInSmall?: number;
  readonly onTarget: number;
  /** The share of the changed files that are among the packet's first. */
  readonly named: number;
  readonly ripple?: number;
  /** Whether the proof names a test that the fix edited. */
  readonly hasTest?: boolean;
}

export async function scoreTask(task: Task, place: { repo: string; home: string }): Promise<Outcome> {
  const memory = await openMemory(place);
  const { files, weak } = await memory.find(task.query, { limit: 10 });
  const packet = await memory.brief(task.query, { budget: BUDGET.usual });
  const isSmall = packet.token_count <= BUDGET.small;
  const small = isSmall ? packet : await memory.brief(task.query, { budget: BUDGET.small });
  const gold = Object.keys(task.gold);
  const onTarget = await measureOnTarget(packet, [...gold, ...task.tests], memory.countTokens);
  const ripple = await measureRipple(task, memory);
  await memory.close();

  const changedLines = readChangedLines(task, place.repo);
  const findSection = (wanted: string) => packet.sections.find(({ name }) => name === wanted);
  const proof = findSection("proof-requirements")?.content ?? "";
  const named = packet.files.slice(0, FILES_NAMED).map(({ path }) => path);
  return {
    task,
    found: files.map(({ path }) => path),
    isWeak: weak,
    hasCode: packet.files.some(({ ranges }) => ranges.length > 0),
    tokens: packet.token_count,
    codeTokens: findSection("code")?.token_estimate ?? 0,
    packetHash: createHash("sha256").update(renderPacket(packet)).digest("hex").slice(0, 16),
    lines: measureLines(packet, changedLines),
    linesInSmall: measureLines(small, changedLines),
    onTarget,
    named: measureShareAmong(gold, named),
    ripple,
    hasTest: task.tests.length > 0 ? task.tests.some((path) => proof.includes(path)) : undefined,
  };
}

function readChangedLines({ gold }: Task, root: string): string[] {
  return Object.entries(gold).flatMap(([path, numbers]) => {
    const file = join(root, path);
    const lines = splitLines((existsSync(file) && decodeText(readFileSync(file))?.text) || "");
    return scoredLines(lines, numbers).map((line) => lines[line - 1]?.trim() ?? "");
  });
}

function measureLines(packet: Packet, wanted: readonly string[]): number | undefined {
  if (wanted.length === 0) return undefined;
  const markdown = renderPacket(packet);
  return wanted.filter((line) => markdown.includes(line)).length / wanted.length;
}
