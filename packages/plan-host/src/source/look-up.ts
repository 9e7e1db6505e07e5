// Answers a model's lookups from memory.

import { GromitError, isGromitError, withRemedy } from "@gromit/errors/internal";
import type { CodeLine, FileSummary, SymbolSummary } from "@gromit/memory/contract";
import type { LineRange, RepositorySource } from "@gromit/plan";
import { abbreviate, fence, inlineCode, plural, splitLines } from "@gromit/text/internal";
import type { SourceOptions } from "../contract.js";
import { widenRanges } from "./excerpts.js";
import { readForModel } from "./packet.js";

type Request = Parameters<NonNullable<RepositorySource["lookUp"]>>[0];
type Context = SourceOptions & { readonly known: readonly string[]; readonly signal?: AbortSignal };

/** An answer is cut between its parts, and never inside one. */
type LookUp = (target: string, context: Context) => Promise<string[]>;

/** So that a long range is given in parts that fit. */
const LINES_PER_PART = 30;
const MAX_TITLE = 120;
/** Room for an answer's title, and for the words that say how to get the rest. */
const OVERHEAD_TOKENS = 120;

const LOOKUPS: Readonly<Record<string, LookUp>> = {
  async refs(target, context) {
    const { definitions, mentions } = await context.memory.refs(fromRoot(target, context), context);
    return [
      ...definitions.flatMap(({ path, start_line, kind, name, uses }) => [
        `${path}:${start_line} defines the ${kind} ${name}, which has ${plural(uses.length, "use")}:`,
        ...uses.map((use) => quoteLine(use, use.certainty)),
      ]),
      ...mentions.map((mention) => quoteLine(mention, "mention")),
    ];
  },

  async impact(target, context) {
    const { reached, tests } = await context.memory.impact(fromRoot(target, context), context);
    return [
      ...reached.map(({ path, line, name, through }) => `- ${path}:${line} ${name ?? ""} through ${through}`),
      ...tests.map((path) => `- Test: ${path}`),
    ];
  },

  async show(target, context) {
    const shown = await context.memory.show<FileSummary | SymbolSummary>(fromRoot(target, context), context);
    if (!("definitions" in shown))
      return shown.symbols.map(
        ({ kind, name, start_line, end_line }) => `- ${start_line}-${end_line} ${kind} ${name}`,
      );
    return shown.definitions.flatMap(({ path, start_line, source }) =>
      quoteParts(path, start_line, splitLines(source)),
    );
  },

  async find(words, { memory, signal }) {
    return (await memory.find(words, { signal })).files.map(({ path }) => `- ${path}`);
  },

  async lines(target, context) {
    const [path, wanted] = splitTarget(target, context);
    // Only the files that memory lists, so that none that git ignores reaches a model.
    const text = path === undefined ? undefined : await readForModel(path, context);
    if (path === undefined || text === undefined)
      throw refuseLookup(`${target} names no readable file of the repository.`);
    const lines = splitLines(text);
    return widenRanges(lines, findRanges(lines, wanted)).flatMap(([start, end]) =>
      quoteParts(path, start, lines.slice(start - 1, end)),
    );
  },
};

export async function lookUp({ lookups, budget, signal }: Request, options: SourceOptions): Promise<string> {
  const context = { ...options, signal, known: await options.memory.files({ signal }) };
  let answers = "";
  for (const [at, lookup] of lookups.entries()) {
    // What one answer doesn't need is left to the next.
    const room = (budget - (await options.memory.countTokens(answers))) / (lookups.length - at);
    answers += await answerLookup(lookup, room - OVERHEAD_TOKENS, context);
  }
  return answers;
}

async function answerLookup(lookup: string, room: number, context: Context): Promise<string> {
  const words = lookup.replaceAll("`", "").trim().split(/\s+/);
  const skipped = /^\+\d+$/.test(words.at(-1) ?? "") ? Number(words.pop()) : 0;
  const parts = (await listParts(words, context)).slice(skipped);

  const shown: string[] = [];
  let used = 0;
  for (const part of parts) {
    used += await context.memory.countTokens(`${part}\n`);
    if (used > room) break;
    shown.push(part);
  }
  const left = parts.length - shown.length;
  if (left > 0)
    shown.push(
      `Left out: ${plural(left, "more part")}. Ask again with \`+${skipped + shown.length}\` at the end.`,
    );
  return `## Lookup: ${inlineCode(abbreviate(lookup, MAX_TITLE))}\n\n${shown.join("\n") || "Nothing."}\n\n`;
}

/** A lookup that fails is answered with the reason, so that the model can correct it. */
async function listParts([kind = "", ...rest]: readonly string[], context: Context): Promise<string[]> {
  try {
    const answer = Object.hasOwn(LOOKUPS, kind) ? LOOKUPS[kind] : undefined;
    if (!answer || rest.length === 0) throw refuseLookup("This is no lookup.");
    return await answer(rest.join(" "), context);
  } catch (error) {
    if (context.signal?.aborted || !isGromitError(error)) throw error;
    return [withRemedy(error)];
  }
}

function refuseLookup(problem: string): GromitError {
  const remedy = `Start with ${Object.keys(LOOKUPS).join(", ")}, and give paths from the repository's root.`;
  return new GromitError("INVALID_ARGUMENT", problem, { remedy });
}

function splitTarget(target: string, { known }: Context): [path: string | undefined, rest: string] {
  const path = known.findLast((each) => target === each || target.startsWith(`${each}:`));
  return [path, target.slice((path?.length ?? 0) + 1)];
}

/** Memory takes a path from the folder that it was opened in, which may not be the root. */
function fromRoot(target: string, context: Context): string {
  return splitTarget(target, context)[0] === undefined ? target : `${context.memory.root}/${target}`;
}

/** `wanted` is ranges such as `10-20,35`, or a text that the lines hold. With neither, it is the whole file. */
function findRanges(lines: readonly string[], wanted: string): LineRange[] {
  if (wanted === "") return [[1, lines.length]];
  if (!/^\d[\d, -]*$/.test(wanted))
    return lines.flatMap((line, at): LineRange[] => (line.includes(wanted) ? [[at + 1, at + 1]] : []));
  return wanted.split(",").map((range) => {
    const [start = 1, end = start] = range.split("-").map((number) => Number(number) || undefined);
    return [start, end];
  });
}

const quoteLine = ({ path, line, text }: CodeLine, kind: string) =>
  `- ${path}:${line} (${kind}) ${inlineCode(text)}`;

function quoteParts(path: string, firstLine: number, lines: readonly string[]): string[] {
  return Array.from({ length: Math.ceil(lines.length / LINES_PER_PART) }, (_, nth) => {
    const part = lines.slice(nth * LINES_PER_PART, (nth + 1) * LINES_PER_PART);
    const start = firstLine + nth * LINES_PER_PART;
    return `### ${path}:${start}-${start + part.length - 1}\n${fence(part.join("\n"))}`;
  });
}
