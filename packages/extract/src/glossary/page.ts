import { draftTerm } from "@gromit/fact/internal/drafts";
import type { Extractor } from "../contract.js";
import { readEntries } from "./entries.js";

const NOT_OWN = ["test", "example", "vendored", "generated"];
/** A folder named for a language other than English holds a translation. */
const TRANSLATED =
  /(?:^|\/)(?:i18n|locales?|translations?|de|es|fr|it|ja|ko|pl|pt|ru|tr|uk|zh)(?:[-_]\w{2,4})?\//i;

export const glossaryPageExtractor: Extractor = {
  name: "glossary-page",
  version: "3",
  inputs: ["**/{*glossary,terminology,glossary/index,glossary/readme}.{md,mdx,markdown,rst,txt}"],

  async extract({ repo }) {
    const pages = repo.files.filter(({ role }) => !NOT_OWN.includes(role)).map(({ path }) => path);
    const originals = pages.filter((path) => !TRANSLATED.test(path));
    const drafts = (originals.length > 0 ? originals : pages.slice(0, 1)).map(async (path) =>
      readEntries((await repo.readText(path)) ?? "").map(({ term, definition, line }) =>
        draftTerm(term, definition, { path, start_line: line }),
      ),
    );
    return (await Promise.all(drafts)).flat();
  },
};
