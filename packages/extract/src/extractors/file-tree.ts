import type { FactDraft, FileRole, SourceFile } from "@gromit/fact/contract";
import { plural } from "@gromit/text";
import type { Extractor } from "../contract.js";
import { commonest, groupByFolder, tally } from "../structure/folders.js";

const MAX_DIRECTORIES = 30;
/** The share of source lines from which a language is worth naming. */
const NOTABLE_SHARE = 0.03;

const HOLDS: Record<FileRole, string> = {
  source: "source code",
  test: "tests",
  docs: "documentation",
  example: "examples",
  config: "configuration",
  data: "data",
  generated: "generated files",
  vendored: "vendored code",
};

export const fileTreeExtractor: Extractor = {
  name: "file-tree",
  version: "1",
  inputs: ["**"],

  async extract({ repo }) {
    const readable = repo.files.filter(({ skipped }) => !skipped);
    return [...languageFact(readable), ...directoryFacts(readable)];
  },
};

function languageFact(files: readonly SourceFile[]): FactDraft[] {
  const sources = files.filter(({ role }) => role === "source");
  const lines = tally(
    sources,
    ({ language }) => language,
    (file) => file.lines,
  );
  const total = lines.reduce((sum, [, count]) => sum + count, 0);
  const notable = lines
    .filter(([, count]) => count >= total * NOTABLE_SHARE)
    .map(([language]) => ({ language, files: sources.filter((file) => file.language === language) }));
  if (!notable[0]) return [];
  const content = `Written in ${notable.map((each) => `${each.language} (${plural(each.files.length, "source file")})`).join(", ")}`;
  const evidence = notable.flatMap((each) => sample(each.files));
  return [{ kind: "language", content, source: ".", evidence, data: { name: notable[0].language } }];
}

function directoryFacts(files: readonly SourceFile[]): FactDraft[] {
  // A folder is opened up only for the source code in it, which is what a reader is looking for.
  const isSource = ({ role }: SourceFile) => role === "source";
  const groups = groupByFolder(files, {
    most: MAX_DIRECTORIES,
    weigh: (group) => group.filter(isSource).length,
  });

  return [...groups].flatMap(([path, group]) => {
    if (path === "." || group.length === 0) return [];
    const sources = group.filter(isSource);
    const usual = commonest(group, (file) => file.role) ?? "data";
    // Source code is often outnumbered by the tests and data beside it.
    const role = sources.length * 8 >= group.length ? "source" : usual;
    const typical = group.filter((file) => file.role === role);
    const language =
      commonest(
        typical,
        (file) => file.language,
        (file) => file.lines,
      ) ?? "Other";
    const content = `${path}/ holds ${HOLDS[role]}: ${plural(group.length, "file")}, mainly ${language}`;
    return [
      {
        kind: "directory",
        content,
        source: path,
        evidence: sample(typical),
        data: { path, role, language, files: group.length },
      },
    ];
  });
}

/** The evidence for a count is the listing. One file stands for it. */
function sample(files: readonly SourceFile[]) {
  return files.slice(0, 1).map(({ path }) => ({ path, start_line: 1 }));
}
