import type { Family } from "@gromit/fact/contract";
import { compareText, tally } from "@gromit/text/internal";
import type { IndexView } from "../contract.js";
import type { CommitIndex } from "../history/commit-index.js";
import { describeCommit } from "../history/precedent.js";
import type { RankingContext } from "../rank/ranking-context.js";
import { splitWord } from "../terms/terms.js";
import { isUsualKind, KIND_OF_PRODUCT } from "./kinds.js";
import { findKindFolder, type KindFolder } from "./members.js";
import { findRegistries } from "./registries.js";

/** How things are added changes over the years, so only the latest additions count. */
const ADDITIONS_READ = 8;
/** A file is edited with each new member if it was in this many of those commits, and this share. */
const HABIT = { commits: 2, share: 0.5 };

interface Sources extends Pick<IndexView, "readText"> {
  readonly commits: CommitIndex;
  /** The query's names that no file has. */
  readonly absentNames: readonly string[];
}

/** For a task that adds another thing of a kind: where those are, one of them, and what lists them. */
export async function findFamily(
  context: RankingContext,
  { commits, readText, absentNames }: Sources,
): Promise<Family | undefined> {
  const { corpus, query } = context;
  if (!query.addition || query.role !== "source") return undefined;
  const { kind, isAnother, hasModel, words } = query.addition;
  const isProduct = words.some((word) => /^[A-Z]/.test(word) && absentNames.includes(word));
  const isExpected = isAnother || isUsualKind(kind);
  // The title of a report, such as "Add a check for duplicates", seldom means a new file.
  if (kind === "" || !(query.isShort || isExpected)) return undefined;
  // "A monitor type" is one of `monitor-types`, and not of `types`.
  const ofTwoWords =
    words.length > 1 ? findKindFolder(context, words.slice(-2).join("_").toLowerCase()) : undefined;
  const ofKind = ofTwoWords ?? findKindFolder(context, kind);
  const found = ofKind ?? (isProduct ? findKindFolder(context, KIND_OF_PRODUCT) : undefined);
  if (!found) return undefined;
  // "Add a command to list a gist's forks" belongs with a member that exists, while "like Gotify" takes one for a model.
  const model = findNamedMember(context, found);
  if (model !== undefined && !hasModel) return undefined;

  const additions = listAdditions(context, commits, found).slice(0, ADDITIONS_READ);
  const example = model ?? additions[0]?.member ?? findUsualMember(context, found);
  const creation = additions.find(({ member }) => member === example);
  const registries = readText ? await findRegistries(context, { ...found, example }, readText) : [];
  // "Add a settings page" is about settings, unless pages are registered somewhere.
  if (registries.length === 0 && !(ofKind && isExpected)) return undefined;

  const touched = additions.flatMap(({ age }) => describeCommit(corpus, commits, age).paths);
  const least = Math.max(HABIT.commits, additions.length * HABIT.share);
  const memberFiles = new Set([...found.members.values()].flat());
  const isShared = (path: string) => !memberFiles.has(corpus.fileAt(path));
  return {
    folder: found.folder,
    size: found.members.size,
    isGuess: ofKind === undefined,
    example: findMainFile(context, found.members.get(example) ?? []),
    registries,
    habits: tally(touched.filter(isShared), (path) => path)
      .filter(([, together]) => together >= least)
      .map(([path, together]) => ({ path, together, of: additions.length })),
    precedent: creation && describeCommit(corpus, commits, creation.age),
  };
}

function findNamedMember({ query }: RankingContext, { members }: KindFolder): string | undefined {
  const kindTerms = splitWord(query.addition?.kind ?? "").parts;
  return [...members.keys()].sort(compareText).find((name) => {
    const { parts } = splitWord(name.replaceAll("-", "_"));
    return parts.some((part) => !kindTerms.includes(part)) && parts.every((part) => query.title.has(part));
  });
}

/** The commits that each added one member, newest first. */
function listAdditions({ corpus }: RankingContext, commits: CommitIndex, { members }: KindFolder) {
  const places = new Map(commits.paths.map((path, place) => [path, place]));
  const findCreation = (file: number) =>
    commits.createdBy[places.get(corpus.files[file]?.path ?? "") ?? -1] ?? -1;
  const created = [...members].flatMap(([member, files]) => {
    const ages = files.map(findCreation);
    return ages.includes(-1) ? [] : [{ member, age: ages.reduce((oldest, age) => Math.max(oldest, age)) }];
  });
  const counts = new Map(tally(created, ({ age }) => String(age)));
  return created
    .filter(({ age }) => counts.get(String(age)) === 1)
    .sort((left, right) => left.age - right.age);
}

/** The one of middle size, as the smallest may be a stub and the largest a special case. */
function findUsualMember({ corpus }: RankingContext, { members }: KindFolder): string {
  const lengths = corpus.lengthsOf("body");
  const bySize = [...members]
    .map(([name, files]) => ({ name, size: files.reduce((sum, file) => sum + (lengths[file] ?? 0), 0) }))
    .sort((left, right) => left.size - right.size || compareText(left.name, right.name));
  return bySize[Math.floor(bySize.length / 2)]?.name ?? "";
}

/** The largest, and source before any other kind. */
function findMainFile({ corpus }: RankingContext, files: readonly number[]): string {
  const lengths = corpus.lengthsOf("body");
  const isSource = (file: number) => Number(corpus.files[file]?.role === "source");
  const [main = 0] = files.toSorted(
    (left, right) =>
      isSource(right) - isSource(left) || (lengths[right] ?? 0) - (lengths[left] ?? 0) || left - right,
  );
  return corpus.files[main]?.path ?? "";
}
