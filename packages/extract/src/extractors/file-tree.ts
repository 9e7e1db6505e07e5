import type { FactDraft, FileRole, SourceFile } from "@gromit/fact/contract";
import { plural } from "@gromit/text";
import type { Extractor } from "../contract.js";
import { subfolders } from "../structure/folders.js";
import { linesByLanguage, mainLanguage, tally } from "../structure/tally.js";

/** The share of source lines from which a language is worth naming. */
const NOTABLE_SHARE = 0.03;
/** The share of a folder's files from which a role is worth naming. Source code and tests always are. */
const NOTABLE_ROLE_SHARE = 0.25;

/** One bundled stylesheet or data dump can outweigh a whole program, so these are named last. */
const MARKUP = ["CSS", "HTML", "SQL"];

const NOUNS: Record<FileRole, string> = {
  source: "source file",
  test: "test file",
  docs: "documentation file",
  example: "example file",
  config: "configuration file",
  data: "data file",
  generated: "generated file",
  vendored: "vendored file",
};

export const fileTreeExtractor: Extractor = {
  name: "file-tree",
  version: "1",
  inputs: ["**"],

  async extract({ repo }) {
    const readable = repo.files.filter(({ skipped }) => !skipped);
    return [...languageFact(readable), ...[...subfolders(".", readable)].map(directoryFact)];
  },
};

function languageFact(files: readonly SourceFile[]): FactDraft[] {
  const sources = files.filter(({ role }) => role === "source");
  const lines = linesByLanguage(sources);
  const total = lines.reduce((sum, [, count]) => sum + count, 0);
  const notable = lines
    .filter(([, count]) => count >= total * NOTABLE_SHARE)
    .sort(([left], [right]) => Number(MARKUP.includes(left)) - Number(MARKUP.includes(right)))
    .map(([language]) => ({ language, files: sources.filter((file) => file.language === language) }));
  if (!notable[0]) return [];
  const content = `Written in ${notable.map((each) => `${each.language} (${plural(each.files.length, NOUNS.source)})`).join(", ")}`;
  const evidence = notable.flatMap((each) => sample(each.files));
  return [{ kind: "language", content, source: ".", evidence, data: { name: notable[0].language } }];
}

function directoryFact([path, files]: [string, SourceFile[]]): FactDraft {
  const roles = tally(files, ({ role }) => role)
    .filter(
      ([role, count], at) =>
        at === 0 || role === "source" || role === "test" || count >= files.length * NOTABLE_ROLE_SHARE,
    )
    .sort(([left], [right]) => Number(right === "source") - Number(left === "source"));
  const role = roles[0]?.[0] ?? "data";
  const typical = files.filter((file) => file.role === role);
  const language = mainLanguage(typical);
  const counts = roles.map(
    ([each, count]) =>
      plural(count, NOUNS[each]) +
      (each === "source"
        ? ` (${typical.every((file) => file.language === language) ? "" : "mainly "}${language})`
        : ""),
  );
  return {
    kind: "directory",
    content: `\`${path}/\`: ${counts.join(", ")}`,
    source: path,
    evidence: sample(typical),
    data: { path, role, language, files: files.length },
  };
}

/** The evidence for a count is the listing. One file stands for it. */
function sample(files: readonly SourceFile[]) {
  return files.slice(0, 1).map(({ path }) => ({ path, start_line: 1 }));
}
