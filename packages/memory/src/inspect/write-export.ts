import type { Artifact } from "@gromit/artifact";
import type { Extraction } from "@gromit/extract";
import { ARTIFACTS, type Artifacts, type Fact, shortHash } from "@gromit/fact/internal";
import type { ReviewedFact } from "@gromit/infer/contract";
import { isActive, overrideByObserved } from "@gromit/infer/review";
import { hasInputs, type InputState, type ProvenanceRecord } from "@gromit/provenance";
import * as z from "zod";
import { commands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { architecture, folders, glossary, risks } from "../derive/knowledge.js";
import { head } from "../derive/sources.js";
import { ARTIFACT_NAMES, type ArtifactName, unlessDamaged } from "./export-files.js";

interface Knowledge {
  readonly artifacts: Artifacts;
  readonly extractions: readonly Extraction[];
  readonly observed: readonly Fact[];
  readonly reviewed: readonly ReviewedFact[];
}

const DERIVED_BY = { architecture, sourcemap: folders, validation: commands, glossary, risks };

/** The value must have been through its schema, which fixes the order of its keys. */
const hashOutput = (value: unknown) => shortHash(JSON.stringify(value));

/** Stores the artifacts and the provenance of them and of every fact. Gives the observed facts, dated. */
export async function writeExport(session: Session, knowledge: Knowledge): Promise<Fact[]> {
  const { worktree, snapshot, signal } = session;
  const { derived, cell, tracker } = worktree;
  const made = { git_sha: snapshot.head, timestamp: new Date().toISOString() };

  return worktree.exclusively(async () => {
    // Only under the lock does a mismatch mean damage, and not another process's half-finished export.
    const before = (await unlessDamaged(tracker.list(), worktree.parts.warn)) ?? [];
    const records: ProvenanceRecord[] = [];
    for (const name of ARTIFACT_NAMES) {
      const artifact: Artifact<unknown> = ARTIFACTS[name];
      const value = ARTIFACTS[name].schema.parse(knowledge.artifacts[name]);
      const state = await traceArtifact(session, name);
      await warnOfDamage(
        session,
        artifact,
        before.find((each) => each.name === name && hasInputs(each, state)),
      );
      await derived.write(cell, artifact, value);
      records.push({ name, subject: "artifact", ...state, ...made, output_hash: hashOutput(value) });
    }
    await tracker.record([...records, ...traceFacts(knowledge, made)], { prune: true });

    const firstSeen = new Map((await tracker.list()).map(({ name, timestamp }) => [name, timestamp]));
    return knowledge.observed.map((fact) => ({
      ...fact,
      timestamp: firstSeen.get(fact.id) ?? made.timestamp,
    }));
  }, signal);
}

async function traceArtifact(session: Session, name: ArtifactName): Promise<InputState> {
  const { version, inputs } = await session.run.trace<unknown>(DERIVED_BY[name]);
  const whole = {
    work_tree: session.snapshot.fingerprint,
    history: shortHash(await head.stamp(session, "")),
  };
  return {
    extractor: "inspection",
    extractor_version: String(version),
    input_hashes: { ...whole, ...inputs },
  };
}

/** `record` is given if the stored artifact should be the very one that is about to be written. */
async function warnOfDamage({ worktree }: Session, artifact: Artifact<unknown>, record?: ProvenanceRecord) {
  const { warn } = worktree.parts;
  // Its schema would add nothing to the hash, and is slow for a large one.
  const stored = await unlessDamaged(
    worktree.derived.read(worktree.cell, { ...artifact, schema: z.unknown() }),
    warn,
  );
  if (!record || stored === undefined || hashOutput(stored) === record.output_hash) return;
  warn({
    code: "DATA_REBUILT",
    message: `The artifact ${artifact.name}.json isn't what was written. It is being rebuilt.`,
  });
}

function traceFacts(
  { extractions, observed, reviewed }: Knowledge,
  made: Pick<ProvenanceRecord, "git_sha" | "timestamp">,
): ProvenanceRecord[] {
  const ofObserved = extractions.flatMap(({ extractor, version, facts }) =>
    facts.map(({ id, evidence }): ProvenanceRecord => {
      const cited = evidence.map(({ path, start_line, end_line, hash }) => [
        `${path}:${start_line}-${end_line}`,
        hash,
      ]);
      const input_hashes = Object.fromEntries(cited);
      return { name: id, subject: "fact", extractor, extractor_version: version, input_hashes, ...made };
    }),
  );
  const ofInferred = overrideByObserved(reviewed, observed)
    .filter(isActive)
    .map(({ stored: { id, timestamp, origin } }): ProvenanceRecord => {
      const { inferrer: extractor, prompt_version: extractor_version, git_sha, input_hashes } = origin;
      return { name: id, subject: "fact", extractor, extractor_version, input_hashes, git_sha, timestamp };
    });
  return [...ofObserved, ...ofInferred];
}
