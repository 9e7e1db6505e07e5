// Two threads scan one list from its two ends, until they meet.
import type { LanguageNames, ScanHelper } from "../contract.js";
import type { ListedPath } from "../git/list-paths.js";
import { createRepoFile } from "../repo-file.js";
import type { FileReader } from "./file-reader.js";
import type { Row } from "./row.js";
import { createScanner, type ScanFile } from "./scanner.js";

/** A thread takes about as long to start as this many files take to scan. */
const FILES_WORTH_A_THREAD = 2000;
const FILES_PER_MESSAGE = 50;

interface HelpedScan {
  readonly scanFile: ScanFile;
  stop(): void;
}

/** Gives a `scanFile` that reads none of the new files which a helper has read by then. */
export function startHelpedScan(
  newEntries: readonly ListedPath[],
  scanFile: ScanFile,
  startHelper?: (paths: readonly string[]) => ScanHelper,
): HelpedScan {
  if (!startHelper || newEntries.length < FILES_WORTH_A_THREAD) return { scanFile, stop() {} };
  const helper = startHelper(newEntries.flatMap(({ path, nested }) => (nested ? [] : path)));
  const found = new Map<string, Row>();
  return {
    scanFile(entry) {
      for (const { file, stamp } of helper.takeRows() as Row[])
        found.set(file.path, { file: createRepoFile(file), stamp });
      return found.get(entry.path) ?? scanFile(entry);
    },
    stop: () => helper.stop(),
  };
}

/** The helper's side. It yields a few rows at a time. */
export function* scanBackwards(
  { root, keepBytes }: FileReader,
  paths: readonly string[],
  languages?: LanguageNames,
): Generator<readonly unknown[]> {
  const scanFile = createScanner(root, keepBytes, languages);
  for (let end = paths.length; end > 0; end -= FILES_PER_MESSAGE) {
    const some = paths.slice(Math.max(0, end - FILES_PER_MESSAGE), end);
    yield some.flatMap((path) => scanFile({ path }) ?? []);
  }
}
