import type { Citation, ListedFile } from "@gromit/fact/contract";
import { findLineNumber, getFileName, getFolder } from "@gromit/text/internal";
import { firstSentences, readOpening, withoutMarkup } from "@gromit/text/internal/prose";
import type { ListingReader } from "../contract.js";

/** The files in which a language documents a folder, and the comment that does so. */
const PACKAGE_COMMENTS: readonly { file(name: string, folder: string): boolean; comment: RegExp }[] = [
  {
    file: (name, folder) => name === "doc.go" || name === `${folder}.go`,
    comment: /^(?:\/\/|\/\*)\s+(Package \w+ (?:.+\n){1,100}?)(?=\/\/\n|\n|\*\/|package )/m,
  },
  { file: (name) => name === "__init__.py", comment: /^(?:#.*\n|\n)*r?"""\s*([^"\s][^"]*?)(?:\n\n|""")/ },
  {
    file: (name) => name === "package-info.java",
    comment: /^\/\*\*[\s*]+([^\s*@][\s\S]*?)(?=\n[ *]*(?:\n|@|<p>)|\*\/|(?![\s\S]))/m,
  },
  { file: (name) => name === "lib.rs" || name === "mod.rs", comment: /^\/\/! (\w.*\n(?:\/\/! .+\n)*)/m },
];

/** What a folder's own package comment or README says it is. */
export async function describeFolder(
  folder: string,
  files: readonly ListedFile[],
  repo: Pick<ListingReader, "readText">,
): Promise<{ description: string; evidence: Citation } | undefined> {
  const paths = files
    .map(({ path }) => path)
    .filter((path) => getFolder(path) === folder || path === `${folder}/src/lib.rs`);
  for (const { file, comment } of PACKAGE_COMMENTS) {
    for (const path of paths.filter((each) => file(getFileName(each), getFileName(folder)))) {
      const text = (await repo.readText(path)) ?? "";
      const match = comment.exec(text.slice(0, 4000));
      if (!match?.[1]) continue;
      const evidence = { path, start_line: findLineNumber(text, text.indexOf(match[1])) };
      return {
        description: firstSentences(withoutMarkup(match[1].replace(/^ *(?:\/\/!?|\*)/gm, ""))),
        evidence,
      };
    }
  }
  const path =
    folder === "."
      ? undefined
      : paths.find((each) => /^readme(?:\.(?:md|mdx|markdown|rst|txt|adoc))?$/i.test(getFileName(each)));
  const opening = path && readOpening((await repo.readText(path)) ?? "");
  return opening
    ? { description: opening.summary, evidence: { path, start_line: opening.start_line } }
    : undefined;
}
