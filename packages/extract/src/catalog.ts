import type { Extractor } from "./contract.js";
import { contributorPageExtractor } from "./contributing/contributor-page.js";
import { glossaryPageExtractor } from "./glossary/page.js";
import { referencePagesExtractor } from "./glossary/reference-pages.js";
import { glossarySectionExtractor } from "./glossary/sections.js";
import { settingsExtractor } from "./settings/settings.js";

export { BUILT_IN_EXTRACTORS } from "./extractors/index.js";

/** These give facts of one kind only, so a query that doesn't show that kind needn't run them. */
export const INVARIANT_EXTRACTORS: readonly Extractor[] = [settingsExtractor, contributorPageExtractor];
export const TERM_EXTRACTORS: readonly Extractor[] = [
  glossaryPageExtractor,
  glossarySectionExtractor,
  referencePagesExtractor,
];
