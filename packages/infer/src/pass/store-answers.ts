import type { Fact } from "@gromit/fact/contract";
import { compareText } from "@gromit/text/internal";
import type {
  InferenceStore,
  LocatedFact,
  PassOptions,
  ReadText,
  ReviewedFact,
  StoredFact,
  StoredInference,
} from "../contract.js";
import { anchorOf } from "../review/anchors.js";
import { reviewFacts } from "../review/review-facts.js";
import { isRewording } from "../review/subjects.js";
import { getInferrerName, type PlannedQuestion } from "./plan-pass.js";

interface Answer {
  readonly question: PlannedQuestion;
  readonly facts: readonly Fact[];
  /** Gives the files as the model saw them. */
  readonly readText: ReadText;
}

/** Puts an answer in the place of the module's last one. Resolves to how many of its facts were stored. */
export async function storeAnswer(answer: Answer, pass: PassOptions): Promise<number> {
  const { module, hash } = answer.question;
  const reviewed = await reviewAgain(pass);
  const decided = reviewed.filter((each) => each.decision && hasAllEvidence(each));
  const repeatsDecided = (fact: Fact) =>
    decided.some((each) => each.fact.id === fact.id || isRewording(each.fact, fact));
  const fresh = await Promise.all(
    answer.facts.filter((fact) => !repeatsDecided(fact)).map((fact) => addLineage(fact, answer, pass)),
  );
  const freshIds = new Set(fresh.map(({ id }) => id));

  // An answer with nothing usable in it is no reason to forget what still holds.
  const isKept = (each: ReviewedFact) =>
    isPinned(each) || (answer.facts.length === 0 && hasAllEvidence(each));
  const keptIds = new Set(reviewed.filter(isKept).map(({ fact }) => fact.id));

  await updateSorted(pass.store, (old) => {
    const others = old.facts.filter(
      ({ id, origin }) => (origin.module !== module || keptIds.has(id)) && !freshIds.has(id),
    );
    const firstSeen = (fact: Fact) => (old.facts.find(({ id }) => id === fact.id) ?? fact).timestamp;
    return {
      facts: [...others, ...fresh.map((fact) => ({ ...fact, timestamp: firstSeen(fact) }))],
      asked: [...old.asked.filter((each) => each.module !== module), { module, hash }],
    };
  });
  return fresh.length;
}

/** Forgets the answers for every module but these. */
export async function forgetOtherModules(modules: readonly string[], pass: PassOptions): Promise<void> {
  const reviewed = await reviewAgain(pass);
  if (reviewed.length === 0) return;
  const pinnedIds = new Set(reviewed.filter(isPinned).map(({ fact }) => fact.id));
  await updateSorted(pass.store, ({ facts, asked }) => ({
    facts: facts.filter(({ id, origin }) => modules.includes(origin.module) || pinnedIds.has(id)),
    asked: asked.filter(({ module }) => modules.includes(module)),
  }));
}

/** A denied fact is kept when its module is inferred again. So is an accepted one, until it is stale. */
function isPinned(reviewed: ReviewedFact): boolean {
  return reviewed.isDenied || (reviewed.decision !== undefined && hasAllEvidence(reviewed));
}

function hasAllEvidence({ lostEvidence }: LocatedFact): boolean {
  return lostEvidence.length === 0;
}

/** The user may have decided on a fact while the model was thinking. */
async function reviewAgain({ store, reviewed }: PassOptions): Promise<ReviewedFact[]> {
  const { facts } = await store.readInference();
  const earlierById = new Map(reviewed.map((each) => [each.stored.id, each]));
  const located = facts.map((stored): LocatedFact => {
    const earlier = earlierById.get(stored.id);
    if (earlier && JSON.stringify(earlier.stored) === JSON.stringify(stored)) return earlier;
    // It was stored during this pass, so its evidence is where it says.
    return { stored, fact: stored, lostEvidence: [] };
  });
  return reviewFacts(store, located);
}

async function addLineage(
  fact: Fact,
  { question, readText }: Answer,
  { inferrer, tree }: PassOptions,
): Promise<StoredFact> {
  const anchors = await Promise.all(
    fact.evidence.map(async (cited) => ({
      file_hash: tree.file(cited.path)?.hash ?? "",
      ...anchorOf(cited, (await readText(cited.path)) ?? ""),
    })),
  );
  const origin = {
    inferrer: getInferrerName(inferrer),
    provider: inferrer.provider,
    model: inferrer.model,
    prompt_version: inferrer.version ?? "",
    module: question.module,
    git_sha: tree.head,
    input_hashes: question.inputHashes,
  };
  return { ...fact, anchors, origin };
}

function updateSorted(
  store: InferenceStore,
  change: (old: StoredInference) => StoredInference,
): Promise<void> {
  return store.updateInference((old) => {
    const { facts, asked } = change(old);
    return {
      facts: facts.toSorted((left, right) => compareText(left.origin.module, right.origin.module)),
      asked: asked.toSorted((left, right) => compareText(left.module, right.module)),
    };
  });
}
