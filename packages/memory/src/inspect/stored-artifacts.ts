import type { Artifact } from "@gromit/artifact";
import { isGromitError, type Warn } from "@gromit/errors";
import { ARTIFACTS, type Artifacts, hashOf } from "@gromit/fact";
import { hasInputs, type InputState, type ProvenanceRecord } from "@gromit/provenance";
import * as z from "zod";
import type { Worktree } from "../worktree/worktree.js";

export type ArtifactName = keyof Artifacts;
export const ARTIFACT_NAMES = Object.keys(ARTIFACTS) as ArtifactName[];

/** The value must have been through its schema, which fixes the order of its keys. */
const hashOutput = (value: unknown) => hashOf(JSON.stringify(value));

/** A value with the recorded hash has been through its schema already, and that is slow for a large one. */
const ANY_VALUE = z.unknown();

/** Damaged derived data reads as absent, and is reported to `warn`. */
export async function unlessDamaged<T>(reading: Promise<T>, warn?: Warn): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (!isGromitError(error, "DATA_DAMAGED")) throw error;
    warn?.({ code: "DATA_REBUILT", message: `${error.message}. It is being rebuilt.` });
    return undefined;
  }
}

/** The stored artifacts, if all of them were derived from `state` and still hold what was written. */
export async function readFresh<Name extends ArtifactName>(
  { derived, cell, tracker }: Worktree,
  { names, state, warn }: { names: readonly Name[]; state: InputState; warn?: Warn },
): Promise<Pick<Artifacts, Name> | undefined> {
  const records = (await unlessDamaged(tracker.list(), warn)) ?? [];
  const found: Partial<Record<Name, unknown>> = {};
  for (const name of names) {
    const record = records.find((each) => each.name === name && hasInputs(each, state));
    // With nobody to tell of damage, there is no use in reading on.
    if (!record && !warn) return undefined;
    const value = await unlessDamaged(
      derived.read<unknown>(cell, { ...ARTIFACTS[name], schema: ANY_VALUE }),
      warn,
    );
    if (!record || value === undefined) continue;
    if (hashOutput(value) === record.output_hash) found[name] = value;
    else
      warn?.({
        code: "DATA_REBUILT",
        message: `The artifact ${name}.json isn't what was written. It is being rebuilt.`,
      });
  }
  return names.every((name) => name in found) ? (found as Pick<Artifacts, Name>) : undefined;
}

/** Writes the artifacts. Gives them as a reader will get them, and a record of each. */
export async function writeArtifacts(
  { derived, cell }: Worktree,
  built: Artifacts,
  origin: Omit<ProvenanceRecord, "name" | "subject">,
): Promise<{ artifacts: Artifacts; records: ProvenanceRecord[] }> {
  const artifacts: Partial<Record<ArtifactName, unknown>> = {};
  const records: ProvenanceRecord[] = [];
  for (const name of ARTIFACT_NAMES) {
    const artifact: Artifact<unknown> = ARTIFACTS[name];
    artifacts[name] = ARTIFACTS[name].schema.parse(built[name]);
    await derived.write(cell, artifact, artifacts[name]);
    records.push({ name, subject: "artifact", ...origin, output_hash: hashOutput(artifacts[name]) });
  }
  return { artifacts: artifacts as Artifacts, records };
}
