import type { Warn, Warning } from "@gromit/errors";
import type { Extraction } from "@gromit/extract";
import { hashOf } from "@gromit/fact";
import type { Inspection, InspectOptions } from "../contract.js";
import { clearCache, type Session, withSession } from "../refresh/session.js";
import type { Worktree } from "../worktree/worktree.js";
import { runInferrer } from "./inferred.js";
import { derive, factsOf, inputsOf } from "./knowledge.js";
import { savedExtractions } from "./observe.js";
import { ARTIFACT_NAMES, readFresh } from "./stored-artifacts.js";

export async function inspect(
  worktree: Worktree,
  { force = false, infer = true, signal }: InspectOptions = {},
): Promise<Inspection> {
  const { parts, cell, tracker } = worktree;
  if (force) await clearCache(worktree, signal);

  async function run(session: Session): Promise<Inspection> {
    const { snapshot } = session;
    let { extractions, inferred, changed } = await refresh(session);
    const warnings: Warning[] = [
      ...snapshot.files.flatMap(({ warning }) => warning ?? []),
      ...extractions.flatMap((extraction) => extraction.warnings),
    ];

    if (infer && parts.inferrer) {
      const warn: Warn = (warning) => void warnings.push(warning);
      await runInferrer(session, parts.inferrer, { observed: factsOf(extractions), force, warn });
      if (hashOf((await inputsOf(session)).inferred ?? null) !== hashOf(inferred ?? null)) {
        ({ extractions, inferred } = await refresh(session));
        changed = true;
      }
    }

    const firstSeen = new Map((await tracker.list()).map(({ name, timestamp }) => [name, timestamp]));
    const facts = factsOf(extractions, inferred).map((fact) => ({
      ...fact,
      timestamp: firstSeen.get(fact.id) ?? fact.timestamp,
    }));
    return {
      project: cell.name,
      git_sha: snapshot.head,
      changed,
      files: snapshot.files.length,
      facts,
      warnings,
    };
  }

  const inspection = await withSession(worktree, run, { signal, quiet: true });
  for (const warning of inspection.warnings) parts.warn(warning);
  return inspection;
}

async function refresh(session: Session) {
  const { state, inferred } = await inputsOf(session);
  const saved = savedExtractions(session, hashOf(state));
  if (saved && (await readFresh(session.worktree, { names: ARTIFACT_NAMES, state }))) {
    await session.index();
    return { extractions: saved, inferred, changed: false };
  }
  const extractions: readonly Extraction[] = (await derive(session)).extractions;
  return { extractions, inferred, changed: true };
}
