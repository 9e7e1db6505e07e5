// Facts arranged for packets and guides. Each part asks only the observers that can have facts of its kinds.
import type { Artifacts, Fact, ListedFile, Statement } from "@gromit/fact";
import { type Input, jsonCodec } from "@gromit/provenance/engine";
import type { Session, SessionDerivation, SessionStep } from "./context.js";
import { inferredFacts, listObserverInputs, mergeFacts, type Observer, observe } from "./facts.js";
import { centralTypes, directories, generatedFiles, languages, mainLanguage, modules } from "./insights.js";
import { riskFindings } from "./risks.js";
import { listing } from "./sources.js";

export const loadArranging = () => import("@gromit/insights/internal/artifacts");

interface Part<Value> {
  readonly name: string;
  readonly version: number;
  /** Besides the extractors, whose facts may be of any kind. */
  readonly observers: readonly Observer[];
  readonly inputs?: readonly Input<Session>[];
  arrange(facts: readonly Fact[], files: readonly ListedFile[], step: SessionStep<Value>): Promise<Value>;
}

function definePart<Value>({
  name,
  version,
  inputs = [],
  arrange,
  ...part
}: Part<Value>): SessionDerivation<Value> {
  const observers: Observer[] = ["builtIn", "plugins", ...part.observers];
  return {
    name,
    version,
    inputs: [...listObserverInputs(observers), inferredFacts, listing, ...inputs],
    codec: jsonCodec(),
    async derive(step) {
      const facts = [...mergeFacts(await observe(step, observers)), ...(await step.get(inferredFacts))];
      return arrange(facts, await step.get(listing), step);
    },
  };
}

export const architecture = definePart<Artifacts["architecture"]>({
  name: "architecture",
  version: 2,
  observers: [languages, modules],
  arrange: async (facts, files) => (await loadArranging()).buildArchitecture(facts, files),
});

/** The one part of the architecture that a task's packet shows. */
export const unplacedFacts = definePart<Statement[]>({
  name: "unplaced-facts",
  version: 1,
  observers: [],
  arrange: async (facts, files) => (await loadArranging()).buildNotes(facts, files),
});

export const observedCommands = definePart<Artifacts["validation"]>({
  name: "observed-commands",
  version: 2,
  observers: [],
  inputs: [mainLanguage],
  async arrange(facts, files, { get }) {
    const { buildValidation } = await loadArranging();
    const { rankCommands } = await import("@gromit/proof");
    return buildValidation(facts, files, {
      mainLanguage: (await get(mainLanguage)) ?? undefined,
      rankCommands,
    });
  },
});

export const glossary = definePart<Artifacts["glossary"]>({
  name: "glossary",
  version: 1,
  observers: ["terms", centralTypes],
  arrange: async (facts, files) => (await loadArranging()).buildGlossary(facts, files),
});

export const risks = definePart<Artifacts["risks"]>({
  name: "risks-and-invariants",
  version: 1,
  observers: [riskFindings, generatedFiles, "invariants"],
  arrange: async (facts, files) => (await loadArranging()).buildRisks(facts, files),
});

export const folders = definePart<Artifacts["sourcemap"]["directories"]>({
  name: "folders",
  version: 2,
  observers: [directories, modules],
  arrange: async (facts, files) => (await loadArranging()).buildDirectories(facts, files),
});
