import type { Change, Extractor } from "../contract.js";
import type { CodeMap } from "./code-map.js";
import { createCentralTypesExtractor } from "./glossary/central-types.js";
import { glossaryPageExtractor } from "./glossary/page.js";
import { referencePagesExtractor } from "./glossary/reference-pages.js";
import { generatedFilesExtractor } from "./invariants/generated.js";
import { settingsExtractor } from "./invariants/settings.js";
import { createRisksExtractor } from "./risks/risks.js";

/** The extractors of risks, invariants and terms, in the order that their facts are shown. `history` is newest first. */
export function createInsightExtractors(code: CodeMap, history: readonly Change[]): Extractor[] {
  return [
    createRisksExtractor(code, history),
    generatedFilesExtractor,
    settingsExtractor,
    glossaryPageExtractor,
    referencePagesExtractor,
    createCentralTypesExtractor(code),
  ];
}
