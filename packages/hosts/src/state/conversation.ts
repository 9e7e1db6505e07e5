import type { CompilePacket, Conversation, PromptPacket, SeenLines } from "../contract.js";
import type { Touch } from "../protocol/touched-files.js";
import { listSeenLines, noteShownLines } from "./seen-code.js";
import type { StoredInjections } from "./session.js";

/** Guides, packets and hooks word an entry alike, so its text is its key. */
export const LINE = "line";
export const QUEUED_RULES = "queued-rules";
/** Less than this wouldn't hold a packet's frame. */
const MIN_BUDGET = 400;

/** Where each section parts into entries that are given once. The others are always given. */
const ENTRY_BREAKS: Readonly<Record<string, RegExp>> = {
  doctrine: /\n/,
  risks: /\n/,
  "also-change": /\n/,
  "proof-requirements": /\n/,
  notes: /\n(?=\nInferred note )/,
  precedent: /$/,
};

export function createConversation(seen: StoredInjections): Conversation {
  const isNew = (entry: string) => entry.trim() === "" || seen.mark(LINE, entry.trim());

  function keepNewEntries({ name, content }: PromptPacket["sections"][number]): string {
    const entryBreak = ENTRY_BREAKS[name];
    return entryBreak ? content.split(entryBreak).filter(isNew).join("\n").trim() : content;
  }

  return {
    async compileNew<Packet extends PromptPacket>(root: string, compile: CompilePacket<Packet>) {
      const seenLines = listSeenLines(seen, root);
      const whole = await compile({});
      const newShare = measureNewShare(whole.files, seenLines);
      // The room that the known code leaves isn't spent on less likely code.
      const budget = Math.min(whole.budget, Math.max(MIN_BUDGET, Math.round(whole.budget * newShare)));
      const compiled = newShare === 1 ? whole : await compile({ seen: seenLines, budget });
      const isLikeliestNew = measureNewShare(whole.files.slice(0, 1), seenLines) > 0;
      const hasNewCode = isLikeliestNew && compiled.files.some(({ ranges }) => ranges.length > 0);

      const deliver = () => {
        noteShownLines(seen, root, compiled.files);
        const kept = compiled.sections.map((section) => ({ ...section, content: keepNewEntries(section) }));
        const isTrimmed =
          newShare < 1 || kept.some(({ content }, at) => content !== compiled.sections[at]?.content);
        return { packet: { ...compiled, sections: kept.filter(({ content }) => content !== "") }, isTrimmed };
      };
      return { hasNewCode, deliver };
    },

    keepNewLines(markdown) {
      const kept = markdown.split("\n").filter((line) => !/^ *- /.test(line) || isNew(line));
      const blocks = kept
        .join("\n")
        .split(/\n{2,}/)
        .map((block) => block.replace(/^\n|\n$/g, ""))
        .filter(Boolean);
      const isEmptySection = (at: number) =>
        blocks[at]?.startsWith("## ") && (blocks[at + 1] ?? "## ").startsWith("## ");
      return blocks.filter((_, at) => !isEmptySection(at)).join("\n\n");
    },

    queueRules(paths, { isAskedFor = false } = {}) {
      for (const path of paths)
        seen.append(QUEUED_RULES, { path, via: isAskedFor ? "shell" : "packet" } satisfies Touch);
    },
  };
}

/** Of a packet's lines of code. With none, it is 1. */
function measureNewShare(files: readonly SeenLines[], seen: readonly SeenLines[]): number {
  let [lines, newLines] = [0, 0];
  for (const { path, ranges } of files) {
    const known = seen.filter((each) => each.path === path).flatMap((each) => each.ranges);
    for (const [start, end] of ranges) {
      for (let line = start; line <= end; line++) {
        lines++;
        if (!known.some(([from, to]) => from <= line && line <= to)) newLines++;
      }
    }
  }
  return lines === 0 ? 1 : newLines / lines;
}
