import type { Evidence } from "@gromit/fact/contract";
import { cutText, splitLines } from "@gromit/text/internal";
import type { Explanation, KnownFacts, ListedFact, ReadText, ReviewedFact } from "../contract.js";
import { findFactById } from "./find-fact.js";
import { listAllFacts } from "./list-facts.js";

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 400;

interface ExplainOptions {
  readonly known: KnownFacts;
  readonly readText: ReadText;
  /** Asked only of a fact that isn't inferred, since an inferred one carries its own. */
  findProvenance(id: string): Promise<Explanation["provenance"]>;
}

/** A fact with its cited lines, where it came from, and the facts that bear on it. */
export async function explainFact(
  id: string,
  { known, readText, findProvenance }: ExplainOptions,
): Promise<Explanation> {
  const all = listAllFacts(known);
  const fact = findFactById(all, id);
  const reviewed = known.reviewed.find((each) => each.fact.id === fact.id);
  const note = known.notes?.find((each) => each.note.id === fact.id);
  const decided_at = reviewed?.decision?.decided_at ?? note?.stored.decided_at;

  const evidence = await Promise.all(
    fact.evidence.map(async (cited) => ({
      ...cited,
      text: await readCitedLines(cited, readText),
      changed: (reviewed ?? note)?.lostEvidence.includes(cited) ?? false,
    })),
  );
  return {
    ...fact,
    evidence,
    provenance: reviewed ? describeOrigin(reviewed) : await findProvenance(fact.id),
    ...(decided_at && { decided_at }),
    related: listRelatedFacts(fact, reviewed, all),
  };
}

async function readCitedLines({ path, start_line, end_line }: Evidence, readText: ReadText) {
  const text = await readText(path);
  if (text === undefined) return null;
  return splitLines(text)
    .slice(start_line - 1, Math.min(end_line, start_line - 1 + MAX_LINES))
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${cutText(line, MAX_LINE_LENGTH)}…` : line))
    .join("\n");
}

function describeOrigin({ stored }: ReviewedFact): Explanation["provenance"] {
  const { inferrer, prompt_version, module: _, ...rest } = stored.origin;
  return { extractor: inferrer, extractor_version: prompt_version, ...rest };
}

function listRelatedFacts(
  fact: ListedFact,
  reviewed: ReviewedFact | undefined,
  all: readonly ListedFact[],
): Explanation["related"] {
  const relate = (relation: Explanation["related"][number]["relation"], ids: unknown) =>
    [ids]
      .flat()
      .filter((id) => typeof id === "string")
      .map((id) => ({ relation, id, content: all.find((each) => each.id === id)?.content ?? null }));
  const overriddenIds = all.filter(({ overridden_by }) => overridden_by === fact.id).map(({ id }) => id);
  return [
    ...relate("based_on", reviewed?.fact.data?.based_on),
    ...relate("beside", fact.kind === "note" && fact.data?.beside),
    ...relate("overridden_by", fact.overridden_by),
    ...relate("overrides", overriddenIds),
  ];
}
