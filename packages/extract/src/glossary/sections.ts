import { draftTerm } from "@gromit/fact/internal/drafts";
import type { Extractor } from "../contract.js";
import { readSectionEntries } from "./entries.js";
import { listOriginalPages, PAGE_EXTENSIONS } from "./page.js";

const MAX_PAGES = 10;

/** Many projects have no glossary page, but define their words where they introduce themselves. */
export const glossarySectionExtractor: Extractor = {
  name: "glossary-section",
  version: "1",
  inputs: [
    `{README,ARCHITECTURE,DESIGN,CONTRIBUTING}.${PAGE_EXTENSIONS}`,
    `{,*/}{doc,docs}/{architecture,concepts,intro,introduction,overview}.${PAGE_EXTENSIONS}`,
  ],

  async extract({ repo }) {
    const drafts = listOriginalPages(repo)
      .slice(0, MAX_PAGES)
      .map(async (path) =>
        readSectionEntries((await repo.readText(path)) ?? "", path).map(({ term, definition, line }) =>
          draftTerm(term, definition, { path, start_line: line }),
        ),
      );
    return (await Promise.all(drafts)).flat();
  },
};
