import { describeDoctrineGap, describeRule, describeTerm } from "@gromit/fact/internal";
import { isQuotation } from "@gromit/text/internal/prose";
import type { GuideInput } from "../contract.js";
import { architectureSection } from "./architecture.js";
import { listCommandItems } from "./commands.js";
import type { List } from "./fit.js";
import { createList, quotationItem, shortened, statementItem } from "./lists.js";
import { listFolderItems } from "./source-map.js";

export interface Section {
  /** Cut to fit. */
  readonly lists?: readonly List[];
  /** Lines that follow the lists, and are never cut. */
  readonly fixed?: readonly string[];
}

/** The guide's sections in order. */
export const SECTIONS: Readonly<Record<string, (input: GuideInput) => Section>> = {
  "Project Overview": ({ architecture }) => ({
    lists: [createList("fact", architecture.overview.map(statementItem), { most: 10, weight: 3 })],
  }),
  Architecture: ({ architecture }) => architectureSection(architecture),
  "Source Map": ({ sourcemap }) => ({
    lists: [createList("folder", listFolderItems(sourcemap), { most: 25, weight: 4 })],
  }),
  Validation: (input) => ({
    lists: [createList("command", listCommandItems(input), { most: 16, weight: 6 })],
  }),
  Contributing: ({ risks }) => {
    const items = risks.invariants.filter(isQuotation).map(quotationItem);
    return { lists: [createList("requirement", items, { most: 12, weight: 8 })] };
  },
  "Risky Areas": ({ risks }) => ({
    lists: [createList("risk", risks.risks.map(statementItem), { most: 15, weight: 4 })],
  }),
  Invariants: ({ risks }) => {
    const items = risks.invariants.filter((invariant) => !isQuotation(invariant)).map(statementItem);
    return { lists: [createList("invariant", items, { most: 15, weight: 5 })] };
  },
  Glossary: ({ glossary }) => {
    const names = new Set(glossary.terms.map(({ term }) => term.toLowerCase()));
    // "Tag" comes before "Tag count", where there isn't room for both.
    const isDerived = (words: string[]) => words.length > 1 && words.some((word) => names.has(word));
    const items = glossary.terms.map((term) => ({
      rank: Number(isDerived(term.term.toLowerCase().split(" "))),
      text: describeTerm({ ...term, definition: shortened(term.definition) }),
    }));
    return { lists: [createList("term", items, { most: 15, weight: 4 })] };
  },
  Doctrine: ({ rules, doctrineGaps = [] }) => ({
    fixed: [...rules.map(describeRule), ...doctrineGaps.map(describeDoctrineGap)],
  }),
};
