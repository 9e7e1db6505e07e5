import { getErrorMessage, isGromitError, type Warning } from "@gromit/errors/internal";
import { type Citation, checkDrafts, cite } from "@gromit/fact/internal";
import { createGlobMatcher } from "@gromit/files/glob";
import { getFileName, plural } from "@gromit/text/internal";
import type { Extraction, Extractor, RepoReader } from "./contract.js";

const MAX_FACTS = 20_000;

export interface RunOptions {
  readonly repo: RepoReader;
  readonly signal?: AbortSignal;
}

/** Runs each extractor on the files that match its inputs. One that fails costs a warning, and the others go on. */
export async function runExtractors(
  extractors: readonly Extractor[],
  { repo, signal }: RunOptions,
): Promise<Extraction[]> {
  const extractions: Extraction[] = [];
  for (const extractor of extractors) {
    const isInput = createInputMatcher(extractor.inputs);
    const files = repo.files.filter(({ path }) => isInput(path));
    extractions.push(
      await runExtractor(extractor, { repo: { files, readText: (path) => repo.readText(path) }, signal }),
    );
  }
  return extractions;
}

/** Runs one extractor and checks its facts. `repo.files` must be just those that match its inputs. */
export async function runExtractor(extractor: Extractor, options: RunOptions): Promise<Extraction> {
  const { signal = new AbortController().signal } = options;
  signal.throwIfAborted();
  const { name, version } = extractor;
  const repo = restrictToInputs(options.repo, extractor);
  // Citing a file that isn't an input costs that one fact.
  const citable = new Set(repo.files.map(({ path }) => path));
  const citeInput = async (citation: Citation) =>
    citable.has(citation.path) ? cite(citation, repo.readText) : undefined;

  try {
    const warnings: Warning[] = [];
    const drafts = await extractor.extract({ repo, signal, warn: (warning) => warnings.push(warning) });
    if (!Array.isArray(drafts)) throw new Error("it didn't return a list of facts");
    if (drafts.length > MAX_FACTS) throw new Error(`it returned over ${plural(MAX_FACTS, "fact")}`);
    const checked = await checkDrafts(drafts, { author: name, cite: citeInput });
    return {
      extractor: name,
      version,
      facts: checked.facts,
      warnings: [...warnings, ...checked.warnings],
      failed: false,
    };
  } catch (error) {
    if (signal.aborted || isGromitError(error, "REPO_CHANGED", "CACHE_DAMAGED")) throw error;
    const message = `The extractor "${name}" failed: ${getErrorMessage(error)}`;
    return {
      extractor: name,
      version,
      facts: [],
      warnings: [{ code: "EXTRACTOR_FAILED", message }],
      failed: true,
    };
  }
}

/** An undeclared input would go stale unnoticed, so reading one is an error. Each file is read once. */
function restrictToInputs(repo: RepoReader, { inputs }: Extractor): RepoReader {
  const isInput = createInputMatcher(inputs);
  const texts = new Map<string, Promise<string | undefined>>();
  return {
    files: repo.files,
    async readText(path) {
      if (!isInput(path)) throw new Error(`${path} is not among its inputs`);
      const text = texts.get(path) ?? repo.readText(path);
      texts.set(path, text);
      return text;
    },
  };
}

/** Tests a path against an extractor's `inputs`. */
export function createInputMatcher(inputs: readonly string[]): (path: string) => boolean {
  const exclusions = inputs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  if (inputs.includes("**") && exclusions.length === 0) return () => true;
  const isIncluded = matchByNameOrPath(inputs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = matchByNameOrPath(exclusions);
  return (path) => isIncluded(path) && !isExcluded(path);
}

/** Most globs ask only for a file's name, which is much quicker to test than its path. */
function matchByNameOrPath(globs: readonly string[]): (path: string) => boolean {
  const isForName = (glob: string) => /^\*\*\/[^/!]+$/.test(glob);
  const nameGlobs = globs.filter(isForName).map((glob) => glob.slice("**/".length));
  const pathGlobs = globs.filter((glob) => !isForName(glob));
  const matchesName = createGlobMatcher(nameGlobs, { ignoreCase: true });
  const matchesPath = createGlobMatcher(pathGlobs, { ignoreCase: true });
  return (path) => matchesName(getFileName(path)) || matchesPath(path);
}
