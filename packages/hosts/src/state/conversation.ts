import { compileUnseen, keepNewEntries } from "@gromit/fact/internal/plain";
import type { CompilePacket, Conversation, PromptPacket } from "../contract.js";
import type { Touch } from "../protocol/touched-files.js";
import { listSeenLines, noteShownLines } from "./seen-code.js";
import type { StoredInjections } from "./session.js";

/** Guides, packets and hooks word an entry alike, so its text is its key. */
export const LINE = "line";
export const QUEUED_RULES = "queued-rules";

export function createConversation(seen: StoredInjections): Conversation {
  const isNew = (entry: string) => seen.mark(LINE, entry.trim());

  return {
    async compileNew<Packet extends PromptPacket>(
      root: string,
      compile: CompilePacket<Packet>,
      { isUnasked = false } = {},
    ) {
      const compiled = await compileUnseen(compile, { seen: listSeenLines(seen, root), isUnasked });
      const { files, sections } = compiled.packet;

      function deliver() {
        noteShownLines(seen, root, files);
        const kept = sections.map((section) => keepNewEntries(section, isNew));
        const isTrimmed =
          compiled.isTrimmed || kept.some(({ content }, at) => content !== sections[at]?.content);
        return {
          packet: { ...compiled.packet, sections: kept.filter(({ content }) => content !== "") },
          isTrimmed,
        };
      }
      return { hasNewCode: compiled.hasNewCode, deliver };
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
