import type { Citation, FactDraft } from "../contract.js";

export function draftTerm(term: string, definition: string, evidence: Citation): FactDraft {
  return {
    kind: "term",
    content: `${term}: ${definition}`,
    evidence: [evidence],
    data: { term, definition },
  };
}
