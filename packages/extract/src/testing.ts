import { type Fact, type SourceFile, shortHash } from "@gromit/fact/internal";
import { compareText, splitLines } from "@gromit/text/internal";
import type { Extractor } from "./contract.js";
import { defineExtractor } from "./kit/define-extractor.js";
import { runExtractors } from "./run-extractors.js";

/** A file's text, alone or with the `language` and `role` that it should seem to have. */
export type InlineFile =
  string | (Partial<Pick<SourceFile, "language" | "role">> & { readonly text: string });

/** Runs an extractor on a few inline files, with the checks that an inspection makes. */
export async function testExtractor(
  extractor: Extractor,
  files: Readonly<Record<string, InlineFile>>,
): Promise<{ facts: readonly Fact[]; warnings: string[] }> {
  const inline = new Map(
    Object.entries(files).map(([path, file]) => [path, typeof file === "string" ? { text: file } : file]),
  );
  const listed = [...inline]
    .sort(([left], [right]) => compareText(left, right))
    .map(
      ([path, { text, ...stated }]): SourceFile => ({
        path,
        language: "Other",
        role: "source",
        ...stated,
        lines: splitLines(text).length,
        hash: shortHash(text),
      }),
    );

  const repo = { files: listed, readText: async (path: string) => inline.get(path)?.text };
  const [extraction] = await runExtractors([defineExtractor(extractor)], { repo });
  return {
    facts: extraction?.facts ?? [],
    warnings: extraction?.warnings.map(({ message }) => message) ?? [],
  };
}
