import type { Packet } from "@gromit/memory/contract";
import type { RepositorySource } from "@gromit/plan";
import { fence, inlineCode, isWithin, normalizeLineEnds, splitLines } from "@gromit/text/internal";
import type { SourceOptions } from "../contract.js";
import { readExactly } from "./files.js";
import { findWhyHidden } from "./hidden-files.js";

/** A file that is to be patched is shown whole, while that takes no more of the budget than this. */
export const WHOLE_SHARE = 0.6;
/** Of a longer one, the imports are needed even if no word of the task is in them. */
const HEAD_LINES = 40;

type Request = Parameters<NonNullable<RepositorySource["packet"]>>[0];

const joinSections = ({ sections }: Packet) => sections.map(({ content }) => content).join("\n\n");

/** Without its secrets. Undefined if there is no such file, or it is hidden or can't be patched. */
export async function readForModel(
  path: string,
  { memory, redact }: SourceOptions,
): Promise<string | undefined> {
  if (await findWhyHidden(memory, path)) return undefined;
  const exact = await readExactly(memory.root, path).catch(() => undefined);
  return exact && normalizeLineEnds(redact?.(exact, path) ?? exact).replace(/^\ufeff/, "");
}

export async function compilePacket(
  { task, paths, budget, signal }: Request,
  options: SourceOptions,
): Promise<string> {
  const { memory, renderPacket = joinSections } = options;
  const known = await memory.files({ signal });
  const files = paths.filter((path) => known.includes(path));
  const folders = paths.filter((path) => !files.includes(path) && known.some((file) => isWithin(file, path)));
  const planned = paths.filter((path) => !files.includes(path) && !folders.includes(path));

  const wholes: { path: string; lines: number; block: string }[] = [];
  let used = 0;
  for (const path of folders.length === 0 ? files : []) {
    const text = await readForModel(path, options);
    if (text === undefined) continue;
    const all = splitLines(text);
    for (const lines of [all.length, Math.min(HEAD_LINES, all.length)]) {
      const caption = lines === all.length ? "All of" : "The start of";
      const block = `## ${caption} ${inlineCode(path)}\n\n${fence(all.slice(0, lines).join("\n"))}\n\n`;
      const cost = await memory.countTokens(block);
      if (used + cost > budget * WHOLE_SHARE) continue;
      used += cost;
      wholes.push({ path, lines, block });
      break;
    }
  }

  // Memory gives the rules of a path that a task names, even before it exists.
  const packet = await memory.brief([task, ...planned.map((path) => `New file: ${path}`)].join("\n"), {
    budget: budget - used,
    files: files.map((path) => `${memory.root}/${path}`),
    within: folders.length === 1 ? `${memory.root}/${folders[0]}` : undefined,
    seen: wholes.map(({ path, lines }) => ({ path, ranges: [[1, lines]] })),
    signal,
  });
  return wholes.map(({ block }) => block).join("") + renderPacket(packet);
}
