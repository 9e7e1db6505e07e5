import { shortHash } from "@gromit/fact/internal/plain";
import { countLines, decodeText } from "@gromit/text/internal";
import { classify } from "../classify/roles.js";
import type { LanguageNames, RepoFile } from "../contract.js";
import { isNotebook, showNotebook } from "./notebook.js";
import { hashContent } from "./read-file.js";

const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** Most of a large notebook is saved plots, which aren't kept. */
const MAX_NOTEBOOK_BYTES = 32 * 1024 * 1024;
const MINIFIED = { bytes: 32 * 1024, bytesPerLine: 1000 };

export function getMaxBytes(path: string): number {
  return isNotebook(path) ? MAX_NOTEBOOK_BYTES : MAX_FILE_BYTES;
}

/** A file that is listed but not read. A warning is due unless that is only to be expected. */
export function skippedFile(
  path: string,
  size: number,
  reason: string,
  { quiet = false, languages }: { quiet?: boolean; languages?: LanguageNames } = {},
): RepoFile {
  const file = {
    path,
    ...classify(path, "", languages),
    lines: 0,
    size,
    hash: shortHash(reason),
    skipped: reason,
  };
  if (quiet || file.role === "generated" || file.role === "vendored") return file;
  return {
    ...file,
    warning: { code: "FILE_SKIPPED", message: `${path} is not indexed: it is ${reason}.`, path },
  };
}

export function describeFile(path: string, bytes: Buffer, languages?: LanguageNames): RepoFile {
  const size = bytes.length;
  const skip = (reason: string, { quiet }: { quiet: boolean }) =>
    skippedFile(path, size, reason, { quiet, languages });
  const decoded = decodeText(bytes);
  // A PDF may have no NUL near its start, but its streams are compressed all the same.
  if (!decoded || decoded.text.startsWith("%PDF-"))
    return skip("binary", { quiet: classify(path, "", languages).role !== "source" });
  if (decoded.text.startsWith("version https://git-lfs.github.com/spec/")) {
    return skip("a Git LFS pointer", { quiet: true });
  }
  const text = isNotebook(path) ? showNotebook(decoded.text, { redacts: false }) : decoded.text;
  if (text === undefined) return skip("not a notebook, since it has no list of cells", { quiet: false });
  const lines = countLines(text);
  const shownSize = isNotebook(path) ? text.length : size;
  if (shownSize > MAX_FILE_BYTES) return skip(`over ${MAX_FILE_BYTES / 2 ** 20} MiB`, { quiet: false });
  if (shownSize > MINIFIED.bytes && shownSize / lines > MINIFIED.bytesPerLine)
    return skip("minified", { quiet: path.endsWith(".svg") });

  const file = {
    path,
    ...classify(path, text, languages),
    lines,
    size,
    hash: hashContent(path, bytes),
  };
  if (!decoded.lossy) return file;
  const message = `${path} is not valid UTF-8 or UTF-16, so some of its characters were replaced.`;
  return { ...file, warning: { code: "FILE_ENCODING", message, path } };
}
