// Git shows files that are no longer on disk, so it is asked for the names behind each patch.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { abbreviate } from "@gromit/text/internal";
import { hasRole, type Invocation, listOptionWords } from "./parse-invocation.js";
import type { OptionRole } from "./programs.js";
import type { CommandPlace } from "./search-files.js";
import { joinShownFiles, NO_FILES, NOT_LISTED_YET, type ShownFiles, splitNames } from "./shown-files.js";
import { joinAsWritten, walkFiles } from "./walk-files.js";

const NAMES_ONLY = ["-z", "--name-status", "--no-relative"];
const NO_MESSAGES = ["--format=", "--no-show-signature"];
/** Comparing a merge with each parent names all that any form of its diff can show. */
const WHOLE_MERGES = "--diff-merges=separate";
const SHOWS_TEXT: readonly OptionRole[] = ["patch", "mergePatch", "pickaxe"];
/** Such as `HEAD~2:src/a.js` and `:src/a.js`, but not `:/message`, `:1:path` or a pathspec such as `:!docs`. */
const FILE_AT_REVISION = /^([\w./@^~-]*):([\w.][^:]*)$/;

export function listBlamedFiles({ paths }: Invocation, { folder }: CommandPlace): ShownFiles {
  return { files: paths.map((path) => joinAsWritten(folder, path)) };
}

export function listLoggedFiles(invocation: Invocation, place: CommandPlace): ShownFiles {
  return hasRole(invocation, ...SHOWS_TEXT) ? listChangedFiles("log", invocation, place) : NO_FILES;
}

export function listDiffedFiles(invocation: Invocation, place: CommandPlace): ShownFiles {
  if (!showsPatch(invocation)) return NO_FILES;
  return checkCommits(invocation.operands, place) ?? listChangedFiles("diff", invocation, place);
}

/** For `git show`, which prints a file that it is given whatever its options. */
export function listShownObjects(invocation: Invocation, place: CommandPlace): ShownFiles {
  const named = invocation.operands.flatMap((operand) => parseFileAtRevision(operand) ?? []);
  const others = invocation.operands.filter((operand) => !parseFileAtRevision(operand));
  const revisions = named.flatMap(({ revision }) => revision || []);
  const problem = checkCommits(revisions, place) ?? checkCommits(others, place);

  const top = findTopFolder(place.folder);
  const files = named.map(({ path }) => join(path.startsWith("./") ? place.folder : top, path));
  const showsCommits = others.length > 0 || named.length === 0;
  if (problem || !showsCommits || !showsPatch(invocation)) return { ...problem, files };
  return joinShownFiles([{ files }, listChangedFiles("show", { ...invocation, operands: others }, place)]);
}

function parseFileAtRevision(operand: string): { revision: string; path: string } | undefined {
  const [, revision = "", path] = FILE_AT_REVISION.exec(operand) ?? [];
  // Two dots make a range, whose other end may be any object.
  return path && !operand.includes("..") ? { revision, path } : undefined;
}

const showsPatch = (invocation: Invocation) =>
  hasRole(invocation, ...SHOWS_TEXT) || !hasRole(invocation, "summary");

/** The hash of a file or a folder stands for text without saying where in the project that lies. */
function checkCommits(operands: readonly string[], { folder, probe }: CommandPlace): ShownFiles | undefined {
  if (operands.length === 0) return undefined;
  const revisions = probe(folder, ["git", "rev-parse", "--revs-only", ...operands]);
  if (revisions === "pending") return NOT_LISTED_YET;
  if (revisions?.code !== 0) return describeFailure(revisions?.output);

  const hashes = revisions.stdout.match(/[\da-f]+/g) ?? [];
  if (hashes.length === 0) return undefined;
  const commits = probe(folder, ["git", "rev-parse", ...hashes.map((hash) => `${hash}^{commit}`)]);
  if (commits === "pending") return NOT_LISTED_YET;
  return commits?.code === 0 ? undefined : { files: [], unknown: "it names an object that is not a commit" };
}

function listChangedFiles(
  command: "log" | "show" | "diff",
  invocation: Invocation,
  { folder, probe }: CommandPlace,
): ShownFiles {
  const { operands, afterDashes } = invocation;
  // A search reads every commit on its way, and what it finds there mustn't decide the ruling.
  const isCountReliable = !hasRole(invocation, "pickaxe", "filters");
  const showsMerges = command === "show" || (command === "log" && hasRole(invocation, "mergePatch"));
  const listing = probe(folder, [
    "git",
    command,
    ...NAMES_ONLY,
    ...(command === "diff" ? [] : NO_MESSAGES),
    ...(showsMerges ? [WHOLE_MERGES] : []),
    ...listOptionWords(invocation, "selects", "filters"),
    ...(isCountReliable ? listOptionWords(invocation, "counts") : []),
    ...operands,
    ...(afterDashes.length > 0 ? ["--", ...afterDashes] : []),
  ]);
  if (listing === "pending") return NOT_LISTED_YET;
  if (listing?.code !== 0) return describeFailure(listing?.output);

  const top = findTopFolder(folder);
  const names = new Set(parseNameStatus(listing.stdout));
  // A submodule is listed as a folder, and git can be set to show the changes inside it.
  return walkFiles([...names].map((name) => join(top, name)));
}

/** Each status is followed by a path, or by two for a rename or a copy. */
function parseNameStatus(listing: string): string[] {
  const names: string[] = [];
  let due = 0;
  for (const field of splitNames(listing)) {
    if (due === 0) due = /^[RC]/.test(field.trim()) ? 2 : 1;
    else {
      names.push(field);
      due--;
    }
  }
  return names;
}

function describeFailure(output = ""): ShownFiles {
  const complaint = output.split("\n").find((line) => line.startsWith("fatal: "));
  return {
    files: [],
    unknown: `git couldn't list its files${complaint ? ` (${abbreviate(complaint, 200)})` : ""}`,
  };
}

/** Git gives paths from the top of the repository that it runs in, which may be a nested one. */
function findTopFolder(folder: string): string {
  const isTop = existsSync(join(folder, ".git")) || dirname(folder) === folder;
  return isTop ? folder : findTopFolder(dirname(folder));
}
