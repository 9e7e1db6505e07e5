import {
  assertDecidable,
  type Decision,
  explainFact,
  filterFacts,
  findFactById,
  type KnownFacts,
  listAllFacts,
  recordDecision,
} from "@gromit/infer/internal";
import { mergeTeamNotes } from "@gromit/infer/internal/notes";
import { readAllOwnNotes } from "@gromit/infer/internal/storage";
import { loadCommandFacts } from "../commands/command-facts.js";
import type { Explanation, FactFilter, ListedFact } from "../contract.js";
import type { Session } from "../derive/context.js";
import { loadKnowledge } from "../inspect/knowledge.js";
import { decideNote } from "../notes/note-book.js";
import { reviewAllNotes } from "../notes/open-notes.js";
import type { PathResolver } from "../queries/paths.js";
import type { Worktree } from "../worktree/worktree.js";
import { openInferenceStore } from "./store.js";

export async function list(
  session: Session,
  { paths, ...filter }: FactFilter & { paths: PathResolver },
): Promise<ListedFact[]> {
  const known = await loadKnownFacts(session);
  // A stale fact may cite a file that is gone.
  const files = [...session.snapshot.files, ...listAllFacts(known).flatMap(({ evidence }) => evidence)];
  const path = filter.path === undefined ? undefined : paths.among(filter.path, files);
  const knownPaths = files.map((file) => file.path);
  return filterFacts(known, { ...filter, path }, knownPaths);
}

export async function get(session: Session, id: string): Promise<ListedFact> {
  return findFactById(listAllFacts(await loadKnownFacts(session)), id);
}

export async function why(session: Session, id: string): Promise<Explanation> {
  return explainFact(id, {
    known: await loadKnownFacts(session),
    readText: session.snapshot.readText,
    async findProvenance(wholeId) {
      const record = await session.worktree.tracker.check(wholeId);
      if (record?.subject !== "fact") return null;
      const { extractor, extractor_version, git_sha, input_hashes } = record;
      return { extractor, extractor_version, git_sha, input_hashes };
    },
  });
}

/** Resolves to the fact's whole id. Only a later session sees the decision. */
export async function decide(session: Session, id: string, decision: Decision["decision"]): Promise<string> {
  const known = await loadKnownFacts(session);
  const fact = findFactById(listAllFacts(known), id);
  const note = known.notes?.find(({ stored }) => stored.id === fact.id);
  if (note) {
    assertDecidable(fact, decision);
    await decideNote(session, note.stored, decision);
  } else {
    await recordDecision(openInferenceStore(session.worktree), fact, decision);
  }
  return fact.id;
}

/** The whole id of each, for a rule that overrides them. */
export async function expandInferredIds(worktree: Worktree, ids: readonly string[]): Promise<string[]> {
  const { facts } = await openInferenceStore(worktree).readInference();
  const { parts, cell, repo } = worktree;
  const team = await parts.readTeamFile(repo.root);
  const notes = mergeTeamNotes(await readAllOwnNotes(parts.artifacts, cell), await team.loadNotes());
  return ids.map((id) => findFactById([...facts, ...notes], id, "inferred fact").id);
}

async function loadKnownFacts(session: Session): Promise<KnownFacts> {
  const rules = await openInferenceStore(session.worktree).readRules();
  const { observed, reviewed } = await loadKnowledge(session);
  return {
    rules,
    observed,
    reviewed,
    ...(await loadCommandFacts(session)),
    notes: await reviewAllNotes(session),
  };
}
