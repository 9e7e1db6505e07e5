import type { NamedDefinition, NamedLine } from "@gromit/fact/contract";
import { capitalize } from "@gromit/text/internal";
import type { RankingContext } from "../rank/ranking-context.js";
import { findDefiners } from "../signals/words.js";
import { findFilesWithWord } from "./files-with-word.js";
import { findFilesByPath } from "./locate.js";

/** A name that more files have than this points at none of them. */
const MAX_FILES = 3;
/** In Ruby and Elixir, a name may end in a mark that the query's words have lost. */
const NAME_ENDINGS = ["", "?", "!"];
const MAX_HOLDERS_OF_OTHER_CASE = 10;
const COPY = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|dist|build)\//;

/** The files whose paths a short task gives. A report gives many that only took part. */
export function findNamedPaths({ corpus, query, isInside }: RankingContext): string[] {
  if (!query.isShort || query.isOutput) return [];
  const files = query.paths
    .map(({ path }) => findFilesByPath(corpus, path).filter(isInside))
    .filter((namesakes) => namesakes.length === 1);
  return [...new Set(files.flat())].map((file) => corpus.files[file]?.path ?? "");
}

/** The lines that a short task gives, as `path:line`, a link or a frame. A runner's report gives a test that only took part. */
export function findNamedLines({ corpus, query, wanted, isInside }: RankingContext): NamedLine[] {
  const mentions = query.isShort ? [...query.frames, ...query.paths] : [];
  return mentions.flatMap(({ path: written, line }) => {
    const [file, ...namesakes] = line > 0 ? findFilesByPath(corpus, written).filter(isInside) : [];
    if (file === undefined || namesakes.length > 0 || (query.isOutput && !wanted[file])) return [];
    const path = corpus.files[file]?.path ?? "";
    // An installed or a built copy has other lines.
    const isCopy = COPY.test(written) && !COPY.test(path);
    const isSameFile = `/${written}`.endsWith(`/${path}`) || path.endsWith(`/${written}`);
    return isSameFile && !isCopy ? [{ path, line }] : [];
  });
}

/** The definitions whose names a short task writes as code. */
export function findNamedDefinitions(context: RankingContext): NamedDefinition[] {
  const { corpus, query } = context;
  if (!query.isShort || query.isOutput) return [];
  const members = query.chains.flatMap((chain) => (isFileName(context, chain) ? [] : chain.slice(-1)));

  return [...new Set([...query.codeNames, ...members])].flatMap((word) => {
    const name = findDefinedName(context, word);
    const definers = listDefiners(context, name);
    const owner = query.chains.find((chain) => chain.at(-1) === word)?.at(-2);
    const owners = owner === undefined || definers.length === 0 ? [] : listFilesOfOwner(context, owner);
    const owned = definers.filter((file) => owners.includes(file));
    // Plain words with a dot between them may be a host or a setting, so they need their owner.
    const files = owned.length > 0 || !query.codeNames.includes(word) ? owned : definers;
    if (files.length === 0 || files.length > MAX_FILES || isOnlyOwner(context, word, files)) return [];
    const holders = findFilesWithWord(corpus, word).length;
    return files
      .sort((left, right) => left - right)
      .map((file) => ({
        path: corpus.files[file]?.path ?? "",
        name,
        owner: owned.length > 0 ? owner : undefined,
        holders,
      }));
  });
}

export function listDefiners({ corpus, wanted, isInside }: RankingContext, name: string): number[] {
  return findDefiners(corpus, name).filter((file) => wanted[file] && isInside(file));
}

export function findDefinedName(context: RankingContext, word: string): string {
  const isDefined = (name: string) => listDefiners(context, name).length > 0;
  const spelled = NAME_ENDINGS.map((ending) => word + ending).find(isDefined);
  if (spelled !== undefined || !/^[a-z]+[A-Z]/.test(word)) return spelled ?? word;
  // `notInTheLast` is how JSON writes the type `NotInTheLast`. What many files have, as `dateRange`, is a variable.
  const isRare = findFilesWithWord(context.corpus, word).length <= MAX_HOLDERS_OF_OTHER_CASE;
  return isRare && isDefined(capitalize(word)) ? capitalize(word) : word;
}

/** In `cart.total`, the cart is a variable, an instance of `Cart`, or a module. */
function listFilesOfOwner(context: RankingContext, owner: string): number[] {
  const type = capitalize(owner);
  const modules = owner === type ? [] : context.corpus.filesNamed(owner);
  return [...listDefiners(context, owner), ...listDefiners(context, type), ...modules];
}

/** In `Cart.total`, the cart only says which total is meant. */
function isOnlyOwner(context: RankingContext, name: string, files: readonly number[]): boolean {
  return context.query.chains.some((chain) => {
    const member = chain.includes(name) ? chain[chain.indexOf(name) + 1] : undefined;
    return member !== undefined && listDefiners(context, member).some((file) => files.includes(file));
  });
}

function isFileName({ corpus }: RankingContext, chain: readonly string[]): boolean {
  return findFilesByPath(corpus, chain.join(".")).length > 0;
}
