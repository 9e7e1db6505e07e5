// What people get wrong when they type YAML.
import { type Document, isPair, type Pair, visit } from "yaml";

/** Causes that the parser's own message doesn't name. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/(?:^|[\s[,])[*!]/, "In YAML, a glob that starts with * or ! needs quotes."],
  [/(?:^|[-: ])\u00a0/m, "It has no-break spaces, which need to be plain ones."],
  [/^```/m, "Leave out the ``` lines around it."],
];

export function listYamlHints(text: string): string[] {
  return HINTS.flatMap(([sign, hint]) => (sign.test(text) ? hint : []));
}

/** In "Quote the ticket as #123", YAML drops the end without a word. Gives the offset of the first such cut. */
export function findCutSentence(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Scalar(_, { type, comment, range }, ancestors) {
      const isCut =
        type === "PLAIN" && /^\S/.test(comment ?? "") && holdsSentences(ancestors.findLast(isPair));
      if (isCut) offset ??= range?.[1] ?? 0;
    },
  });
  return offset;
}

/** A bare list is under no key. */
function holdsSentences(pair?: Pair): boolean {
  return !pair || /^(?:summary|rules|content|notes)$/i.test(String(pair.key));
}
