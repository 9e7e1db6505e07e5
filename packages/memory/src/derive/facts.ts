import type { Extraction } from "@gromit/extract";
import type { Fact } from "@gromit/fact";
import { shortHash } from "@gromit/fact/internal/plain";
import type { ReviewedFact } from "@gromit/infer/contract";
import { isActive, loadReviewedFacts, overrideByObserved } from "@gromit/infer/review";
import { type Input, jsonCodec } from "@gromit/provenance/engine";
import { openInferenceStore } from "../inference/store.js";
import type { Session, SessionDerivation, SessionSource, SessionStep } from "./context.js";
import { EXTRACTION_INPUTS, type ExtractorGroup, getExtractions } from "./extractions.js";
import type { Findings } from "./findings.js";
import { centralTypes, directories, generatedFiles, languages, modules } from "./insights.js";
import { riskFindings } from "./risks.js";

/** Where observed facts come from: a group of extractors, or an insight. */
export type Observer = ExtractorGroup | Findings;

/** In the order in which their facts are shown. */
export const OBSERVERS: readonly Observer[] = [
  "builtIn",
  languages,
  directories,
  "plugins",
  modules,
  riskFindings,
  generatedFiles,
  "invariants",
  "terms",
  centralTypes,
];

/** What a derivation must declare in order to ask these observers. */
export function listObserverInputs(observers: readonly Observer[]): Input<Session>[] {
  return [...EXTRACTION_INPUTS, ...observers.filter((observer) => typeof observer !== "string")];
}

export async function observe(
  step: Pick<SessionStep, "get">,
  observers: readonly Observer[],
): Promise<Extraction[]> {
  const extractions: Extraction[] = [];
  for (const observer of OBSERVERS.filter((each) => observers.includes(each))) {
    if (typeof observer === "string") extractions.push(...(await getExtractions(step, observer)));
    else extractions.push(await step.get(observer));
  }
  return extractions;
}

/** Each fact once. */
export function mergeFacts(extractions: readonly Extraction[]): Fact[] {
  const all = extractions.flatMap(({ facts }) => facts);
  return [...new Map(all.map((fact) => [fact.id, fact])).values()];
}

function reviewStoredFacts({ worktree, snapshot }: Session): Promise<ReviewedFact[]> {
  return loadReviewedFacts(openInferenceStore(worktree), snapshot);
}

/** The stored inferred facts, as the work tree and people's decisions leave them. */
export const reviewedFacts: SessionSource<ReviewedFact[]> = {
  name: "reviewed-facts",
  async stamp(session) {
    const active = (await session.once(reviewStoredFacts)).filter(isActive);
    return shortHash(active.map(({ fact, stored }) => [fact, stored.origin]));
  },
  read: (session) => session.once(reviewStoredFacts),
};

/** The active inferred facts. With none stored, it needs no observed fact to weigh them against. */
export const inferredFacts: SessionDerivation<Fact[]> = {
  name: "inferred-facts",
  version: 1,
  inputs: [reviewedFacts, ...listObserverInputs(OBSERVERS)],
  codec: jsonCodec(),
  async derive(step) {
    const active = (await step.get(reviewedFacts)).filter(isActive);
    if (active.length === 0) return [];
    const observed = mergeFacts(await observe(step, OBSERVERS));
    return overrideByObserved(active, observed)
      .filter(isActive)
      .map(({ fact }) => fact);
  },
};
