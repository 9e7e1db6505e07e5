// How a packet leaves out what a conversation already has.

interface FileLines {
  readonly path: string;
  readonly ranges: readonly (readonly [start: number, end: number])[];
}

interface Section {
  readonly name: string;
  readonly content: string;
}

/** Less than this wouldn't hold a packet's frame. */
const MIN_BUDGET = 400;
/** A prompt whose likely code is mostly known is about the work at hand. */
const MIN_NEW_SHARE = 0.5;

/** Where each section parts into entries that are given once. The others are always given. */
const ENTRY_BREAKS: Readonly<Record<string, RegExp>> = {
  doctrine: /\n/,
  risks: /\n/,
  "also-change": /\n/,
  "proof-requirements": /\n/,
  notes: /\n(?=\nInferred note )/,
  precedent: /$/,
};

/**
 * Compiles a packet without the lines that have been seen. If nobody asked for it, and most of its likely
 * code has been seen, it isn't compiled again, and `hasNewCode` is false.
 */
export async function compileUnseen<Packet extends { budget: number; files: readonly FileLines[] }>(
  compile: (change: { seen?: readonly FileLines[]; budget?: number }) => Promise<Packet>,
  { seen, isUnasked = false }: { seen: readonly FileLines[]; isUnasked?: boolean },
): Promise<{ packet: Packet; hasNewCode: boolean; isTrimmed: boolean }> {
  const whole = await compile({});
  const newShare = measureNewShare(whole.files, seen);
  if (isUnasked && newShare < MIN_NEW_SHARE) return { packet: whole, hasNewCode: false, isTrimmed: false };

  const isTrimmed = newShare < 1;
  // The room that the known code leaves isn't spent on less likely code.
  const budget = Math.min(whole.budget, Math.max(MIN_BUDGET, Math.round(whole.budget * newShare)));
  const packet = isTrimmed ? await compile({ seen, budget }) : whole;
  return { packet, hasNewCode: packet.files.some(({ ranges }) => ranges.length > 0), isTrimmed };
}

/** `isNew` is given each entry without the white space around it. A section may be left empty. */
export function keepNewEntries<S extends Section>(section: S, isNew: (entry: string) => boolean): S {
  const entryBreak = ENTRY_BREAKS[section.name];
  if (!entryBreak) return section;
  const entries = section.content.split(entryBreak).filter((entry) => !entry.trim() || isNew(entry.trim()));
  return { ...section, content: entries.join("\n").trim() };
}

/**
 * How much of a packet's code is new, from 0 to 1. With no code, it is 1.
 * A file's weight falls quickly with its rank, as its chance of being the right one does.
 */
function measureNewShare(files: readonly FileLines[], seen: readonly FileLines[]): number {
  let [weights, newWeights] = [0, 0];
  for (const [index, file] of files.entries()) {
    if (file.ranges.length === 0) continue;
    const weight = 1 / (index + 1) ** 2;
    weights += weight;
    newWeights += weight * measureNewLines(file, seen);
  }
  return weights === 0 ? 1 : newWeights / weights;
}

function measureNewLines({ path, ranges }: FileLines, seen: readonly FileLines[]): number {
  const known = seen.filter((each) => each.path === path).flatMap((each) => each.ranges);
  let [lines, newLines] = [0, 0];
  for (const [start, end] of ranges) {
    for (let line = start; line <= end; line++) {
      lines++;
      if (!known.some(([from, to]) => from <= line && line <= to)) newLines++;
    }
  }
  return newLines / lines;
}
