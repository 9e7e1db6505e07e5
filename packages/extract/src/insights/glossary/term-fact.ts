import type { Citation, FactDraft } from "@gromit/fact/contract";

export function termFact(term: string, definition: string, evidence: Citation): FactDraft {
  return {
    kind: "term",
    content: `${term}: ${definition}`,
    evidence: [evidence],
    data: { term, definition },
  };
}
