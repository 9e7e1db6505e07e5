import type { Warn } from "@gromit/errors";
import type { Extraction } from "@gromit/extract";
import { type Artifacts, type Fact, hashOf } from "@gromit/fact";
import type { InputState, ProvenanceRecord } from "@gromit/provenance";
import { historyKey, isHistoryMissing } from "../refresh/history.js";
import type { Session } from "../refresh/session.js";
import { type Belief, besideObserved, loadBeliefs, stands } from "../review/beliefs.js";
import { buildArtifacts } from "./build-artifacts.js";
import { observe, savedExtractions } from "./observe.js";
import { ARTIFACT_NAMES, type ArtifactName, readFresh, writeArtifacts } from "./stored-artifacts.js";

/** Raise this when the same facts would give other artifacts, or an extractor of the second pass changes. */
const VERSION = "1";

/** All that the artifacts depend on. */
export async function inputsOf(session: Session): Promise<{ state: InputState; beliefs: Belief[] }> {
  const { outliner } = session.worktree.parts;
  const extractors = await session.extractors();
  const beliefs = await loadBeliefs(session);
  const input_hashes = {
    work_tree: session.snapshot.fingerprint,
    history: hashOf(await historyKey(session)),
    extractors: hashOf([
      outliner.version,
      extractors.map(({ name, version, inputs }) => [name, version, inputs]),
    ]),
    inferred: hashOf(beliefs.filter(stands).map(({ fact, stored }) => [fact, stored.origin])),
  };
  return { state: { extractor: "inspection", extractor_version: VERSION, input_hashes }, beliefs };
}

/** The named artifacts, derived again first if they are stale or damaged. */
export async function freshArtifacts<Name extends ArtifactName>(
  session: Session,
  names: readonly Name[],
): Promise<Pick<Artifacts, Name>> {
  const { state } = await inputsOf(session);
  const { warn } = session.worktree.parts;
  return (await readFresh(session.worktree, { names, state })) ?? (await derive(session, warn)).artifacts;
}

/** Every fact, with all that is derived brought up to date. */
export async function freshKnowledge(session: Session) {
  const { state, beliefs } = await inputsOf(session);
  const saved = savedExtractions(session, hashOf(state));
  const isFresh = saved && (await readFresh(session.worktree, { names: ARTIFACT_NAMES, state }));
  const extractions = isFresh ? saved : (await derive(session)).extractions;
  const observed = factsOf(extractions);
  return { extractions, observed, beliefs: besideObserved(beliefs, observed), changed: !isFresh };
}

/** Extracts facts, and stores the artifacts with their provenance. Tells `onFindings` what extractors that ran again had to say. */
async function derive(
  session: Session,
  onFindings?: Warn,
): Promise<{ artifacts: Artifacts; extractions: Extraction[] }> {
  const { worktree, snapshot, signal } = session;
  const { state, beliefs } = await inputsOf(session);
  // git reads the history while we index.
  const [history, index] = await Promise.all([session.history(), session.index()]);
  const { all: extractions, rerun } = await observe(session, { key: hashOf(state), history });
  for (const warning of rerun.flatMap(({ warnings }) => warnings)) onFindings?.(warning);

  const made = { git_sha: snapshot.head, timestamp: new Date().toISOString() };
  const observed = factsOf(extractions);
  const inferred = besideObserved(beliefs, observed).filter(stands);
  const factRecords = [
    ...extractions.flatMap(({ extractor, version, facts }) =>
      facts.map((fact) => ({ ...recordOf(fact, extractor, version), git_sha: made.git_sha })),
    ),
    ...inferred.map(({ stored: { id, timestamp, origin } }): ProvenanceRecord => {
      const { inferrer: extractor, prompt_version: extractor_version, git_sha, input_hashes } = origin;
      return { name: id, subject: "fact", extractor, extractor_version, input_hashes, git_sha, timestamp };
    }),
  ];
  // Artifacts that were made without something never count as fresh, so it is tried again.
  const failed = [
    ...extractions.filter((extraction) => extraction.failed).map(({ extractor }) => extractor),
    ...(index.incomplete.length > 0 ? ["outlines"] : []),
    ...((await isHistoryMissing(session)) ? ["history"] : []),
  ].map((name) => [`failed:${name}`, ""]);
  const origin = {
    ...state,
    ...made,
    input_hashes: { ...state.input_hashes, ...Object.fromEntries(failed) },
  };
  const built = buildArtifacts([...observed, ...inferred.map(({ fact }) => fact)], snapshot.files, history);

  return worktree.exclusively(async () => {
    // Only under the lock does a mismatch mean damage, and not another process's half-finished refresh.
    await readFresh(worktree, { names: ARTIFACT_NAMES, state, warn: worktree.parts.warn });
    const { artifacts, records } = await writeArtifacts(worktree, built, origin);
    await worktree.tracker.record([...records, ...factRecords], { prune: true });
    return { artifacts, extractions };
  }, signal);
}

/** Observed facts, with the time at which each was first seen. */
export async function dated({ worktree }: Session, facts: readonly Fact[]): Promise<Fact[]> {
  const firstSeen = new Map((await worktree.tracker.list()).map(({ name, timestamp }) => [name, timestamp]));
  return facts.map((fact) => ({ ...fact, timestamp: firstSeen.get(fact.id) ?? fact.timestamp }));
}

export function factsOf(extractions: readonly Extraction[]): Fact[] {
  const all = extractions.flatMap(({ facts }) => facts);
  return [...new Map(all.map((fact) => [fact.id, fact])).values()];
}

function recordOf(
  fact: Fact,
  extractor: string,
  extractor_version: string,
): Omit<ProvenanceRecord, "git_sha"> {
  const hashes = fact.evidence.map(({ path, start_line, end_line, hash }) => [
    `${path}:${start_line}-${end_line}`,
    hash,
  ]);
  const { id: name, timestamp } = fact;
  return {
    name,
    subject: "fact",
    extractor,
    extractor_version,
    input_hashes: Object.fromEntries(hashes),
    timestamp,
  };
}
