import { describeRule, shortHash } from "@gromit/fact/internal";
import type { Packet } from "@gromit/memory/contract";
import { fence, inlineCode } from "@gromit/text";
import type { AgentEvent, AgentOptions, Permissions } from "../contract.js";
import { createExclusion } from "../tools/project-files.js";

export type RuleDelivery = ReturnType<typeof createRuleDelivery>;

/** Gives a conversation each rule once, and again after it is edited or compacted away. */
export function createRuleDelivery(
  options: AgentOptions & { readonly permissions: Permissions },
  { emit, given = [] }: { emit(event: AgentEvent): void; given?: readonly string[] },
) {
  const { memory, rules, redact = (text) => text } = options;
  const exclude = createExclusion(options);
  /** By the hash of their text. */
  const delivered = new Set(given);

  async function loadRules(path: string) {
    const { doctrine = [], rules: files = [] } =
      (await rules?.rulesFor(path, { from: memory.root, exclude })) ?? {};
    return [
      ...doctrine.map((rule) => ({
        source: rule.id,
        core: describeRule(rule),
        text: redact(describeRule(rule), ""),
      })),
      ...files.map(({ path: source, content }) => ({
        source,
        core: content.trim(),
        text: `From ${inlineCode(source)}:\n${fence(content.trim(), "text")}`,
      })),
    ];
  }

  return {
    listGiven: () => [...delivered],
    forget: () => delivered.clear(),

    /** A rule that a packet holds whole needn't come again. */
    async notice({ files }: Packet, text: string): Promise<void> {
      for (const { path } of files)
        for (const rule of await loadRules(path))
          if (text.includes(rule.core)) delivered.add(shortHash(rule.text));
    },

    /** Those that are new, nearest first, in at most `room` characters. One that doesn't fit is named. */
    async deliver(paths: readonly string[], room: number): Promise<string> {
      const all = (await Promise.all(paths.map(loadRules))).flat();
      const fresh = all.filter(
        ({ text }) => !delivered.has(shortHash(text)) && delivered.add(shortHash(text)),
      );
      if (fresh.length === 0) return "";
      emit({ type: "rules", sources: fresh.map(({ source }) => source) });
      let left = room;
      const blocks = fresh.map(({ source, text }) => {
        if (text.length > left) return `Also follow ${inlineCode(source)}, which is too long to show here.`;
        left -= text.length;
        return text;
      });
      return `\n\nRules for ${paths.map(inlineCode).join(", ")}:\n${blocks.join("\n")}`;
    },
  };
}
