import type { Warning } from "@gromit/errors";
import type { Fact } from "@gromit/fact";
import { shortHash } from "@gromit/fact/internal/plain";
import { jsonCodec, listReachableInputs } from "@gromit/provenance/engine";
import { fingerprintExport } from "../inspect/export-files.js";
import { EXPORT } from "../worktree/layout.js";
import { ARTIFACT_INPUTS, getArtifacts } from "./artifacts.js";
import { declaredCommands } from "./commands.js";
import type { Session, SessionDerivation, SessionSource } from "./context.js";
import { describeExtractors } from "./extractions.js";
import { listObserverInputs, mergeFacts, OBSERVERS, type Observer, observe, reviewedFacts } from "./facts.js";
import { testSubjects } from "./graph.js";
import { history } from "./history.js";
import { directories, generatedFiles, languages } from "./insights.js";
import { content, head, outliner } from "./sources.js";

export interface Export {
  /** Each with the time at which it was first seen. */
  readonly observed: readonly Fact[];
  readonly warnings: readonly Warning[];
  /** What `exportInputs` gave once it was written. Null if something had failed. */
  readonly inputs: string | null;
}

/** The files that the export writes, so that one which is damaged or deleted is written again. */
const exportedFiles: SessionSource<undefined> = {
  name: "exported-files",
  stamp: ({ worktree }) => fingerprintExport(worktree),
  read: () => undefined,
};

/** All that the export starts from, as one stamp. It is read last, so it also tells whether anything failed. */
const exportInputs: SessionSource<string | null> = {
  name: "export-inputs",
  stamp: async (session) => (await exportInputs.read(session, "")) ?? "",
  read: (session) => (session.run.hasDiscarded ? null : describeInputs(session)),
};

const NEED_NO_INDEX: readonly Observer[] = [
  "builtIn",
  languages,
  directories,
  generatedFiles,
  "invariants",
  "terms",
];

/** Writes the artifacts and their provenance into the cell. No query reads them: they are for people and other tools. */
export const exported: SessionDerivation<Export> = {
  name: EXPORT,
  version: 2,
  inputs: [
    content,
    head,
    outliner,
    reviewedFacts,
    exportedFiles,
    exportInputs,
    testSubjects,
    ...ARTIFACT_INPUTS,
    ...listObserverInputs(OBSERVERS),
  ],
  codec: jsonCodec(),
  async derive(step) {
    const { context, get } = step;
    await Promise.all([get(content), get(head)]);
    // The workers index while this thread does what needs no index, such as the subjects that risks will ask for.
    const [{ index }] = await Promise.all([get(outliner), get(testSubjects), observe(step, NEED_NO_INDEX)]);
    // What follows takes only one core, so git reads the history meanwhile.
    const [, extractions] = await Promise.all([get(history), observe(step, OBSERVERS)]);
    const { writeExport } = await import("../inspect/write-export.js");
    const observed = await writeExport(context, {
      artifacts: await getArtifacts(step, context),
      extractions,
      observed: mergeFacts(extractions),
      reviewed: await get(reviewedFacts),
    });
    await get(exportedFiles);
    const warnings = extractions.flatMap((extraction) => extraction.warnings);
    return { observed, warnings, inputs: index.incomplete.length === 0 ? await get(exportInputs) : null };
  },
};

/** The last export, if nothing that it started from has changed. It checks no other result, and derives none. */
export async function findCurrentExport(session: Session): Promise<Export | undefined> {
  const last = session.run.peek(exported);
  return last?.inputs && last.inputs === (await describeInputs(session)) ? last : undefined;
}

/** Every other source that the export can reach follows from these. `work.test.ts` lists them. */
async function describeInputs(session: Session): Promise<string> {
  const stamps = [content, head, reviewedFacts, declaredCommands, exportedFiles].map((source) =>
    source.stamp(session, ""),
  );
  const versions = listReachableInputs(exported).map((input) => ("version" in input ? input.version : ""));
  const code = [versions.join(), session.languages.version, await describeExtractors(session)];
  return shortHash([...(await Promise.all(stamps)), ...code]);
}

export async function inspectNewProject({ worktree, run }: Session): Promise<void> {
  worktree.removeUnknownEntries();
  await run.trace(exported);
}
