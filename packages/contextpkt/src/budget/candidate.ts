import { cutText, fence } from "@gromit/text";
import type { FactReference, FileRanges, SectionName } from "../contract.js";

/** One relevant thing that a packet may hold. */
export interface Item {
  /** Names it in `omitted`. */
  readonly label: string;
  /** Its Markdown. */
  readonly text: string;
  readonly facts?: readonly FactReference[];
  /** It is relevant only while the packet names one of these files. */
  readonly concerns?: readonly string[];
  /** The file that it names, and the lines of it that it shows. */
  readonly shows?: { readonly path: string; readonly range?: FileRanges["ranges"][number] };
  /** Where it is printed, if not in order of importance. */
  readonly position?: number;
  /** A marked, shorter form with about `length` characters of its content. Without this it is whole or absent. */
  shorten?(length: number): Item | undefined;
}

/** A section before the budget is applied. */
export interface Candidate {
  readonly name: SectionName;
  /** `core` is trimmed last, `main` is guaranteed a share, and `extra` is trimmed first. An `aside` has its own `share`. */
  readonly tier: "core" | "main" | "extra" | "aside";
  /** Of a large budget: what an `aside` is guaranteed, and all that it gets while another section wants room. */
  readonly share?: number;
  /** The share of a budget that it never exceeds, however much is spare. */
  readonly maxShare?: number;
  /** Most important first. */
  readonly items: readonly Item[];
  /** A packet without it is useless. */
  readonly required?: boolean;
  /** Combines the items that were chosen, where that reads better than one after another. */
  arrange?(chosen: readonly Item[]): readonly Item[];
}

/** Each item that a packet takes, and the form in which it does: the item itself, or a cut of it. */
export type Choice = ReadonlyMap<Item, Item>;

/** A cut of fewer characters than this says nothing. */
const MIN_CUT_LENGTH = 20;

/** Someone else's text in a code block, which can be cut. `caption` is Markdown. */
export function quotation(
  item: Omit<Item, "text">,
  { caption, body }: { caption?: string; body: string },
): Item {
  const introduction = caption ? `${caption}\n\n` : "";
  const render = (text: string) => introduction + fence(text, "text");
  return {
    ...item,
    text: render(body),
    shorten(length) {
      const kept = cutQuotedText(body, length);
      return kept.length < MIN_CUT_LENGTH ? undefined : { ...item, text: `${render(kept)}\n[cut]` };
    },
  };
}

function cutQuotedText(text: string, length: number): string {
  const wholeLines = cutText(text, length).trimEnd();
  if (wholeLines.length >= MIN_CUT_LENGTH) return wholeLines;
  // After a short first line, a very long one is cut within itself.
  const asOneLine = text.slice(0, 2 * length).replaceAll("\n", " ");
  return text.slice(0, cutText(asOneLine, length).length).trimEnd();
}
