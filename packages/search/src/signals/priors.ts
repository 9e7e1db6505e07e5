import type { Reader } from "../match/reader.js";
import type { Matches } from "../match/scan.js";
import type { Scope } from "../rank/scope.js";

const HEADER = /\.(?:h|hh|hpp|hxx|pyi|d\.[cm]?ts)$/;
/** A source file is half a match for a question about tests, docs or config. */
const SOURCE_DISTANCE = 0.6;

/** What makes a file likely to be the answer whatever the words. */
export function priorSignals({ corpus, wanted, query }: Scope, reader: Reader) {
  const lengths = corpus.lengthsOf("body");
  const extensionOf = (file: number) => {
    const path = corpus.files[file]?.path ?? "";
    return path.slice(path.lastIndexOf(".") + 1);
  };
  const sizes = new Map<string, number>();
  let total = 0;
  for (let file = 0; file < wanted.length; file++) {
    if (!wanted[file]) continue;
    sizes.set(extensionOf(file), (sizes.get(extensionOf(file)) ?? 0) + (lengths[file] ?? 0));
    total += lengths[file] ?? 0;
  }

  return (file: number) => {
    const { path = "", role } = corpus.files[file] ?? {};
    const isCode = query.role === "source" && role === "source";
    return {
      otherRole: wanted[file] ? 0 : role === "source" ? SOURCE_DISTANCE : 1,
      minorLanguage: isCode ? 1 - Math.sqrt((sizes.get(extensionOf(file)) ?? 0) / (total || 1)) : 0,
      header: Number(HEADER.test(path)),
      functionLines: isCode ? Math.log1p(functionLinesIn(reader.matchesOf(file))) / 6 : 0,
    };
  };
}

/** Faults are in functions. A file of declarations and their comments has many words and few faults. */
function functionLinesIn({ definitions }: Matches): number {
  const outer = new Set(definitions.map(({ parent }) => parent));
  return definitions
    .filter((definition) => !outer.has(definition) && definition.end - definition.start >= 2)
    .reduce((sum, { start, end }) => sum + end - start, 0);
}
