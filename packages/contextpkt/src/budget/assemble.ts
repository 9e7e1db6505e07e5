import type { FactReference, FileRanges, Omission, Packet, Section } from "../contract.js";
import type { Candidate, Choice, Item } from "./candidate.js";

export interface PacketBody extends Pick<Packet, "files" | "omitted"> {
  readonly sections: readonly Omit<Section, "token_estimate">[];
}

/** Writes the sections that the chosen items make, and lists what they show and what they lack. */
export function assembleBody(candidates: readonly Candidate[], choice: Choice): PacketBody {
  const printed = candidates
    .map((candidate) => ({ name: candidate.name, items: arrangeChosenItems(candidate, choice) }))
    .filter(({ items }) => items.length > 0);
  return {
    sections: printed.map(({ name, items }) => ({
      name,
      content: joinItems(items),
      facts: listFacts(items),
    })),
    files: listShownRanges(printed.flatMap(({ items }) => items)),
    omitted: candidates.flatMap((candidate) => listOmissions(candidate, choice)),
  };
}

function arrangeChosenItems({ items, arrange }: Candidate, choice: Choice): readonly Item[] {
  const chosen = items.flatMap((item) => choice.get(item) ?? []);
  return arrange ? arrange(chosen) : chosen;
}

/** A blank line parts the items, except those of one list. */
function joinItems(items: readonly Item[]): string {
  const inOrder = items.toSorted((left, right) => (left.position ?? 0) - (right.position ?? 0));
  const texts = inOrder.map(({ text }, index) => {
    const previous = inOrder[index - 1];
    if (!previous) return text;
    const continuesList = previous.text.startsWith("- ") && text.startsWith("- ");
    return continuesList ? `\n${text}` : `\n\n${text}`;
  });
  return texts.join("");
}

/** Each fact once, however many items cite it. */
function listFacts(items: readonly Item[]): FactReference[] {
  const factsById = new Map<string, FactReference>();
  for (const { fact_id, category } of items.flatMap((item) => item.facts ?? [])) {
    factsById.set(fact_id, { fact_id, category });
  }
  return [...factsById.values()];
}

function listShownRanges(items: readonly Item[]): FileRanges[] {
  const rangesByPath = new Map<string, FileRanges["ranges"][number][]>();
  for (const { shows } of items) {
    if (!shows) continue;
    const ranges = rangesByPath.get(shows.path) ?? [];
    if (shows.range) ranges.push(shows.range);
    rangesByPath.set(shows.path, ranges);
  }
  return [...rangesByPath].map(([path, ranges]) => ({ path, ranges }));
}

function listOmissions({ name, items }: Candidate, choice: Choice): Omission[] {
  return items
    .filter((item) => choice.get(item) !== item)
    .map((item) => ({ section: name, item: item.label, reason: choice.has(item) ? "cut" : "left-out" }));
}
