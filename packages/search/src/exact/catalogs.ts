// An application keeps the texts that it shows in a catalog for each language, and its code has only their keys.
import { matchAny } from "@gromit/text/internal";
import type { Quote } from "../query/literals.js";
import { readEntry } from "./catalog-entries.js";
import type { ExactSources, ScoredLine } from "./holders.js";
import { findMessageLines } from "./messages.js";

/** gettext's are left out: their keys are the texts, which the code has itself. */
const FORMAT = /\.(?:json|ya?ml|toml|arb|ftl|properties|strings|xml)$/;
const PLACE = matchAny([
  /(?:^|\/)(?:_?locales?|i18n|l10n|langs?|translations?|messages|\w{1,10}\.lproj)\//,
  /(?:^|\/)(?:messages[\w-]{0,10}\.properties|strings\.xml)$/,
]);
const MAIN_LANGUAGE = /(?:^|[/._-])en(?:[-_][A-Za-z]{2})?[/.]|(?:^|\/)(?:values\/|messages\.properties$)/;

/** The entries of one catalog that have a quote. Other languages' are looked in only for a text in quotes. */
export async function findCatalogLines(sources: ExactSources, quote: Quote): Promise<ScoredLine[]> {
  const { files } = sources.context.corpus;
  const { getPath } = sources;
  function isCatalog(file: number): boolean {
    const role = files[file]?.role;
    return (role === "data" || role === "config") && FORMAT.test(getPath(file)) && PLACE.test(getPath(file));
  }
  const readLines = async (file: number) => (await sources.readLines(file)).map(writeAsCode);

  for (const isMain of quote.form === "marked" ? [true, false] : [true]) {
    const isSearched = (file: number) => isCatalog(file) && MAIN_LANGUAGE.test(getPath(file)) === isMain;
    const found = await findMessageLines({ ...sources, isSearched, readLines }, quote);
    // An entry that isn't translated yet is the same in many.
    const [best] = found.toSorted(
      (left, right) => right.score - left.score || getPath(left.file).length - getPath(right.file).length,
    );
    if (best) return found.filter(({ file }) => file === best.file);
  }
  return [];
}

/** An entry's text as one string of a list, since a format may need no quotes, and its key has words too. */
function writeAsCode(line: string): string {
  return `"${readEntry(line)?.text.replace(/\\?"/g, "'") ?? ""}",`;
}
