// Tells the types of a project's domain from those that any program might have.
import { matchAny, matchOneWord } from "@gromit/text/internal";

/** A name that is made only of these says nothing about a domain. They are in the singular. */
const GENERIC_WORD = matchOneWord(`get set put add has is to from of data info value val item entry element
  object type kind base abstract default common generic simple basic any map list array dict pair tuple key
  string str number int bool byte json param index name id flag state result input output func fn function callback
  config configuration setting option optional maybe wrapper holder container iter iterator builder factory
  xml yaml toml html core shared arg opt meta metadata internal inner main test mock fake ref t`);
const INCIDENTAL_NAME = matchAny([
  /^_/,
  /(?:Error|ErrorKind|Exception|Warning)$/,
  /(?:Options?|Opts|Params|Args|Props|Constants)$/,
  /(?:Utils?|Helpers?|Impl|Mixin|Ext|Extensions)$/,
  /.(?:Iterator|Offsets|Result)$/,
]);
/** The comment calls it a convenience, or gives advice in place of a meaning. */
const INCIDENTAL_SUMMARY = matchAny(
  [
    /^(?:(?:an?|the|this is an?) )?(?:\w+ )?(?:helper|utility|convenience|mixin)\b/,
    /^(?:an? )?(?:subclass|alias|shorthand|type alias) (?:of|for)\b/,
    /^(?:if|when|useful|use|do not|don't|please|only)\b/,
    /^\S+ (?:should|must|is a slice of) /,
    /\b(?:for internal use|used internally|for testing|in tests)\b/,
  ],
  "i",
);

export function isDomainName(name: string): boolean {
  return !INCIDENTAL_NAME.test(name) && !splitWords(name).every((word) => GENERIC_WORD.test(word));
}

export function isDomainSummary(summary: string): boolean {
  return !INCIDENTAL_SUMMARY.test(summary);
}

/** In lower case and singular, with identifiers split. */
export function splitWords(text: string): string[] {
  const words =
    text
      .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})/g, " ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=\w{2}[^si])s$/, ""));
}
