import type { Extraction } from "@gromit/extract";
import type { Citation, Evidence, FactDraft } from "@gromit/fact";
import { type Input, jsonCodec } from "@gromit/provenance/engine";
import type { Session, SessionDerivation, SessionStep } from "./context.js";
import { keepExtraction } from "./extractions.js";
import { text } from "./sources.js";

/** The hash of some cited lines, or null if they don't exist. An edit elsewhere in the file leaves it as it is. */
export const citation: SessionDerivation<Evidence | null> = {
  name: "citation",
  version: 1,
  inputs: [text],
  codec: jsonCodec(),
  async derive({ key, get }) {
    const { cite } = await import("@gromit/fact/internal");
    return (await cite(JSON.parse(key), (path) => get(text, path))) ?? null;
  },
};

interface Insight {
  readonly name: string;
  readonly version: number;
  readonly inputs: readonly Input<Session>[];
  draft(step: SessionStep): Promise<readonly FactDraft[]>;
}

export interface Findings extends SessionDerivation<Extraction> {
  readonly drafts: SessionDerivation<readonly FactDraft[]>;
}

/**
 * Facts that are worked out from the code's shape and history. Drafting them and hashing their evidence
 * are two derivations, so that an edit to a cited file doesn't have them worked out again.
 */
export function defineFindings({ name, version, inputs, draft }: Insight): Findings {
  const drafts: Findings["drafts"] = {
    name: `${name}-drafts`,
    version,
    inputs,
    codec: jsonCodec(),
    derive: draft,
  };
  return {
    name,
    version,
    drafts,
    inputs: [drafts, citation],
    codec: jsonCodec(),
    async derive(step) {
      const { checkDrafts } = await import("@gromit/fact");
      const cite = async ({ path, start_line, end_line }: Citation) =>
        (await step.get(citation, JSON.stringify({ path, start_line, end_line }))) ?? undefined;
      const checked = await checkDrafts(await step.get(drafts), { author: name, cite });
      return keepExtraction(step, { extractor: name, version: String(version), failed: false, ...checked });
    },
  };
}
