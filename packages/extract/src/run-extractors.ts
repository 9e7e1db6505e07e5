import { isGromitError, messageOf, type Warning } from "@gromit/errors";
import { type Fact, factFromDraft, hashOf } from "@gromit/fact";
import { createGlobMatcher } from "@gromit/files/glob";
import { abbreviate, listSome, nameOf, plural } from "@gromit/text";
import type { Extraction, Extractor, RepoReader } from "./contract.js";

const MAX_FACTS = 20_000;

export interface RunOptions {
  readonly repo: RepoReader;
  /** Earlier results. One is reused, as the same object, while its inputs and version are unchanged. */
  readonly previous?: readonly Extraction[];
  readonly signal?: AbortSignal;
}

/** Runs each extractor and checks its facts. One that fails costs a warning, and the others go on. */
export async function runExtractors(
  extractors: readonly Extractor[],
  options: RunOptions,
): Promise<Extraction[]> {
  const { previous = [], signal = new AbortController().signal } = options;
  const repo = withMemory(options.repo);
  const extractions: Extraction[] = [];
  for (const extractor of extractors) {
    signal.throwIfAborted();
    const inputs = restrict(repo, extractor);
    const inputs_hash = hashOf(
      inputs.files.map(({ path, hash, role }) => `${path}\0${hash}\0${role}`).join("\0"),
    );
    const earlier = previous.find(
      (old) => old.extractor === extractor.name && old.version === extractor.version,
    );
    const key = { extractor: extractor.name, version: extractor.version, inputs_hash };
    const isCurrent = earlier?.inputs_hash === inputs_hash && !earlier.failed;
    extractions.push(isCurrent ? earlier : { ...key, ...(await run(extractor, inputs, signal)) });
  }
  return extractions;
}

async function run(extractor: Extractor, repo: RepoReader, signal: AbortSignal) {
  const warnings: Warning[] = [];
  const facts = new Map<string, Fact>();
  // Citing a file that isn't an input costs that one fact.
  const citable = new Set(repo.files.map(({ path }) => path));
  const readText = async (path: string) => (citable.has(path) ? repo.readText(path) : undefined);
  const options = {
    category: "observed",
    timestamp: new Date().toISOString(),
    readText,
  } as const;
  try {
    const drafts = await extractor.extract({ repo, signal, warn: (warning) => warnings.push(warning) });
    if (!Array.isArray(drafts)) throw new Error("it didn't return a list of facts");
    if (drafts.length > MAX_FACTS) throw new Error(`it returned over ${plural(MAX_FACTS, "fact")}`);
    const problems: string[] = [];
    for (const draft of drafts) {
      const made = await factFromDraft(draft, options);
      if ("problem" in made)
        problems.push(`"${abbreviate(String(draft?.content ?? ""), 40)}" (${made.problem})`);
      else if (!facts.has(made.fact.id)) facts.set(made.fact.id, made.fact);
    }
    if (problems.length > 0) {
      const message = `Dropped ${plural(problems.length, "fact")} from "${extractor.name}": ${listSome([...new Set(problems)], 3)}`;
      warnings.push({ code: "FACT_DROPPED", message });
    }
    return { facts: [...facts.values()], warnings, failed: false };
  } catch (error) {
    if (signal.aborted || isGromitError(error, "REPO_CHANGED", "CACHE_DAMAGED")) throw error;
    const message = `The extractor "${extractor.name}" failed: ${messageOf(error)}`;
    return { facts: [], warnings: [{ code: "EXTRACTOR_FAILED", message } as const], failed: true };
  }
}

/** An undeclared input would go stale unnoticed, so reading one is an error. */
function restrict(repo: RepoReader, { inputs }: Extractor): RepoReader {
  const ignore = inputs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  if (inputs.includes("**") && ignore.length === 0) return repo;
  const [isIncluded, isIgnored] = [
    matcherOf(inputs.filter((glob) => !glob.startsWith("!"))),
    matcherOf(ignore),
  ];
  const isInput = (path: string) => isIncluded(path) && !isIgnored(path);
  return {
    files: repo.files.filter(({ path }) => isInput(path)),
    async readText(path) {
      if (!isInput(path)) throw new Error(`${path} is not among its inputs`);
      return repo.readText(path);
    },
  };
}

/** Most globs ask only for a file's name, which is much quicker to test than its path. */
function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const isForName = (glob: string) => /^\*\*\/[^/!]+$/.test(glob);
  const nameGlobs = globs.filter(isForName).map((glob) => glob.slice("**/".length));
  const pathGlobs = globs.filter((glob) => !isForName(glob));
  const matchesName = createGlobMatcher(nameGlobs, { ignoreCase: true });
  const matchesPath = createGlobMatcher(pathGlobs, { ignoreCase: true });
  return (path) => matchesName(nameOf(path)) || matchesPath(path);
}

/** Several extractors and every citation read the same few manifests. */
function withMemory(repo: RepoReader): RepoReader {
  const texts = new Map<string, Promise<string | undefined>>();
  return {
    files: repo.files,
    readText(path) {
      const text = texts.get(path) ?? repo.readText(path);
      texts.set(path, text);
      return text;
    },
  };
}
