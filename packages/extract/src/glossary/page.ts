import { draftTerm } from "@gromit/fact/internal/drafts";
import { matchInOrder } from "@gromit/text/internal";
import type { Extractor, RepoReader } from "../contract.js";
import { readEntries } from "./entries.js";

const NOT_OWN = ["test", "example", "vendored", "generated"];
/** A folder named for a language other than English holds a translation. */
const TRANSLATED = matchInOrder(
  [/^|\//, /i18n|locales?|translations?|de|es|fr|it|ja|ko|pl|pt|ru|tr|uk|zh/, /(?:[-_]\w{2,4})?\//],
  "i",
);
export const PAGE_EXTENSIONS = "{md,mdx,markdown,rst,txt,adoc,asciidoc}";

export const glossaryPageExtractor: Extractor = {
  name: "glossary-page",
  version: "4",
  inputs: [`**/{*glossary,terminology,glossary/index,glossary/readme}.${PAGE_EXTENSIONS}`],

  async extract({ repo }) {
    const drafts = listOriginalPages(repo).map(async (path) =>
      readEntries((await repo.readText(path)) ?? "", path).map(({ term, definition, line }) =>
        draftTerm(term, definition, { path, start_line: line }),
      ),
    );
    return (await Promise.all(drafts)).flat();
  },
};

/** The project's own pages without their translations, or else one translation. */
export function listOriginalPages({ files }: RepoReader): string[] {
  const pages = files.filter(({ role }) => !NOT_OWN.includes(role)).map(({ path }) => path);
  const originals = pages.filter((path) => !TRANSLATED.test(path));
  return originals.length > 0 ? originals : pages.slice(0, 1);
}
