import type { FactDraft, FileRole, MeasuredFile } from "@gromit/fact/contract";
import { plural, tally } from "@gromit/text/internal";
import { subfolders } from "./folders.js";
import { mainLanguage } from "./language-lines.js";
import { listNotableLanguages } from "./main-language.js";

/** The share of a folder's files from which a role is worth naming. Source code and tests always are. */
const NOTABLE_ROLE_SHARE = 0.25;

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

export function describeLanguages(files: readonly MeasuredFile[]): FactDraft[] {
  const sources = files.filter(({ role, skipped }) => role === "source" && !skipped);
  const notable = listNotableLanguages(sources).map((language) => ({
    language,
    files: sources.filter((file) => file.language === language),
  }));
  if (!notable[0]) return [];
  const content = `Written in ${notable.map((each) => `${each.language} (${plural(each.files.length, NOUNS.source)})`).join(", ")}`;
  const evidence = notable.flatMap((each) => sample(each.files));
  return [{ kind: "language", content, source: ".", evidence, data: { name: notable[0].language } }];
}

export function describeDirectories(files: readonly MeasuredFile[]): FactDraft[] {
  const readable = files.filter(({ skipped }) => !skipped);
  return [...subfolders(".", readable)].map(directoryFact);
}

function directoryFact([path, files]: [string, MeasuredFile[]]): FactDraft {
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
function sample(files: readonly MeasuredFile[]) {
  return files.slice(0, 1).map(({ path }) => ({ path, start_line: 1 }));
}
