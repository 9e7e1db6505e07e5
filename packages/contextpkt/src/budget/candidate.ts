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
  /** `core` is trimmed last, `main` is guaranteed a share, and `extra` is trimmed first. */
  readonly tier: "core" | "main" | "extra";
  /** Most important first. */
  readonly items: readonly Item[];
  /** A packet without it is useless. */
  readonly required?: boolean;
  /** Combines the items that were chosen, where that reads better than one after another. */
  arrange?(chosen: readonly Item[]): readonly Item[];
}

/** Less than this says nothing. */
const MIN_LENGTH = 20;

/** Someone else's text in a code block, which can be cut. `caption` is Markdown. */
export function quotation(
  item: Omit<Item, "text">,
  { caption, body }: { caption?: string; body: string },
): Item {
  const render = (text: string) => `${caption ? `${caption}\n\n` : ""}${fence(text, "text")}`;
  return {
    ...item,
    text: render(body),
    shorten(length) {
      const lines = cutText(body, length).trimEnd();
      // After a short first line, a very long one is cut within itself.
      const within = () =>
        body.slice(0, cutText(body.slice(0, 2 * length).replaceAll("\n", " "), length).length);
      const kept = lines.length < MIN_LENGTH ? within().trimEnd() : lines;
      return kept.length < MIN_LENGTH ? undefined : { ...item, text: `${render(kept)}\n[cut]` };
    },
  };
}

/** The content of a section. */
export function joinItems(items: readonly Item[]): string {
  const texts = items
    .toSorted((left, right) => (left.position ?? 0) - (right.position ?? 0))
    .map(({ text }) => text);
  const continuesList = (at: number) => texts[at]?.startsWith("- ") && texts[at - 1]?.startsWith("- ");
  return texts.map((text, at) => (at === 0 ? "" : continuesList(at) ? "\n" : "\n\n") + text).join("");
}
