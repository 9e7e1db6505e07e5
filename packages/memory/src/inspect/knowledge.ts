import type { Warn } from "@gromit/errors";
import type { Extraction } from "@gromit/extract";
import { type Artifacts, type Fact, hashOf } from "@gromit/fact";
import type { InputState, ProvenanceRecord } from "@gromit/provenance";
import { historyKey } from "../refresh/history.js";
import type { Session } from "../refresh/session.js";
import { buildArtifacts } from "./build-artifacts.js";
import { type Inferred, loadInferred } from "./inferred.js";
import { observe } from "./observe.js";
import { ARTIFACT_NAMES, type ArtifactName, readFresh, writeArtifacts } from "./stored-artifacts.js";

/** Raise this when the same facts would give other artifacts, or an extractor of the second pass changes. */
const VERSION = "1";

/** All that the artifacts depend on. */
export async function inputsOf(session: Session): Promise<{ state: InputState; inferred?: Inferred }> {
  const { outliner } = session.worktree.parts;
  const extractors = await session.extractors();
  const inferred = await loadInferred(session);
  const input_hashes = {
    work_tree: session.snapshot.fingerprint,
    history: hashOf(await historyKey(session)),
    extractors: hashOf([
      outliner.version,
      extractors.map(({ name, version, inputs }) => [name, version, inputs]),
    ]),
    inferred: hashOf(inferred?.facts ?? []),
  };
  return { state: { extractor: "inspection", extractor_version: VERSION, input_hashes }, inferred };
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

/** Extracts facts, and stores the artifacts with their provenance. Tells `onFindings` what extractors that ran again had to say. */
export async function derive(
  session: Session,
  onFindings?: Warn,
): Promise<{ artifacts: Artifacts; extractions: Extraction[] }> {
  const { worktree, snapshot, signal } = session;
  const { state, inferred } = await inputsOf(session);
  // git reads the history while we index.
  const [history] = await Promise.all([session.history(), session.index()]);
  const { all: extractions, rerun } = await observe(session, { key: hashOf(state), history });
  for (const warning of rerun.flatMap(({ warnings }) => warnings)) onFindings?.(warning);

  const made = { git_sha: snapshot.head, timestamp: new Date().toISOString() };
  const factRecords = [
    ...extractions.flatMap(({ extractor, version, facts }) =>
      facts.map((fact) => recordOf(fact, extractor, version)),
    ),
    ...(inferred?.facts.map((fact) => recordOf(fact, inferred.inferrer, inferred.inferrer_version)) ?? []),
  ].map((record) => ({ ...record, git_sha: made.git_sha }));
  // Artifacts that lack a failed extractor's facts never count as fresh, so it is tried again.
  const failed = extractions
    .filter((extraction) => extraction.failed)
    .map(({ extractor }) => [`failed:${extractor}`, ""]);
  const origin = {
    ...state,
    ...made,
    input_hashes: { ...state.input_hashes, ...Object.fromEntries(failed) },
  };
  const built = buildArtifacts(factsOf(extractions, inferred), snapshot.files, history);

  return worktree.exclusively(async () => {
    // Only under the lock does a mismatch mean damage, and not another process's half-finished refresh.
    await readFresh(worktree, { names: ARTIFACT_NAMES, state, warn: worktree.parts.warn });
    const { artifacts, records } = await writeArtifacts(worktree, built, origin);
    await worktree.tracker.record([...records, ...factRecords], { prune: true });
    return { artifacts, extractions };
  }, signal);
}

export function factsOf(extractions: readonly Extraction[], inferred?: Inferred): Fact[] {
  const all = [...extractions.flatMap(({ facts }) => facts), ...(inferred?.facts ?? [])];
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
