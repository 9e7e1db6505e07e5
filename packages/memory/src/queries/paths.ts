import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { GromitError } from "@gromit/errors";
import { realPath } from "@gromit/files";
import type { Snapshot } from "@gromit/repo";
import { foldSpelling, getFileName, isWithin, listSome, pathWithin, shellQuote } from "@gromit/text/internal";

export type PathResolver = ReturnType<typeof createPathResolver>;

/** Packets and traces name a file with its lines. */
export const withoutLines = (typed: string) => typed.replace(/(?::\d+(?:-\d+)?){1,2}$/, "");

/** Turns what a user typed into a repository path: from the folder they are in, or else from the root. */
export function createPathResolver({ root, from }: { root: string; from: string }) {
  const start = realPath(resolve(from));
  const cwd = statSync(start, { throwIfNoEntry: false })?.isFile() ? dirname(start) : start;
  const absolute = (typed: string) => [resolve(cwd, typed), resolve(root, typed)];
  // The last part stays as it is, since a link is a file of the repository too.
  const inRepo = (path: string) =>
    pathWithin(root, join(realPath(dirname(path)), basename(path))) ?? pathWithin(root, realPath(path));
  const candidates = (typed: string) => absolute(typed).flatMap((path) => inRepo(path) ?? []);

  return {
    absolute,
    inRepo,

    findFile: (typed: string, snapshot: Snapshot) => candidates(typed).find((path) => snapshot.file(path)),

    file(typed: string, snapshot: Snapshot): string {
      const found = [typed, withoutLines(typed)].flatMap(candidates).find((path) => snapshot.file(path));
      if (found) return found;
      // Where the disk ignores case and Unicode form, the file exists under this spelling too.
      const folded = candidates(typed)
        .filter((path) => existsSync(join(root, path)))
        .map(foldSpelling);
      const respelled = snapshot.paths.find(
        (path) => folded.length > 0 && folded.includes(foldSpelling(path)),
      );
      if (respelled) return respelled;
      assertSearched(typed, candidates(typed), snapshot);
      const name = basename(typed).toLowerCase();
      const alike = snapshot.files
        .map(({ path }) => path)
        .filter((path) => getFileName(path).toLowerCase() === name);
      const why = absolute(typed).some(existsSync)
        ? ": it is a folder, is ignored by git, or lies outside"
        : "";
      throw new GromitError("FILE_NOT_FOUND", `${typed} is not a file of this repository${why}.`, {
        remedy: alike.length > 0 ? `Did you mean ${listSome(alike, 5)}?` : "Look for it with `gromit find`.",
      });
    },

    /** A file or folder that holds one of `known`, which need not exist any more. */
    among(typed: string, known: readonly { path: string }[]): string {
      const found = [typed, withoutLines(typed)]
        .flatMap(candidates)
        .find((place) => known.some(({ path }) => isWithin(path, place)));
      if (found) return found;
      throw new GromitError("FILE_NOT_FOUND", `${typed} is not a file or folder of this repository.`, {
        remedy: "Give a path from the current folder, or from the repository's root.",
      });
    },

    folder(typed: string, snapshot: Snapshot): string {
      const found = candidates(typed).find(
        (folder) => folder === "." || snapshot.files.some(({ path }) => isWithin(path, folder)),
      );
      if (found) return found;
      assertSearched(typed, candidates(typed), snapshot);
      throw new GromitError(
        "FILE_NOT_FOUND",
        `${typed} is not a folder with files of this repository in it.`,
        {
          remedy: "Give a folder from the current one, or from the repository's root.",
        },
      );
    },
  };
}

/** A path in a submodule or an unreadable folder may well exist, so it gets an error of its own. */
function assertSearched(typed: string, candidates: readonly string[], { unsearched }: Snapshot): void {
  const place = unsearched.find(({ path }) => candidates.some((candidate) => isWithin(candidate, path)));
  if (!place) return;
  if (place.reason === "unreadable") {
    throw new GromitError("FILE_UNREADABLE", `The folder ${place.path} can't be read.`, {
      remedy: "Check its permissions.",
    });
  }
  throw new GromitError(
    "FILE_NOT_FOUND",
    `${typed} is in the ${place.reason} ${place.path}, which isn't read from here.`,
    {
      remedy: `Ask from inside it, as with \`gromit -C ${shellQuote(place.path)}\` at the repository's root.`,
    },
  );
}

/** For a caller that knows nothing of snapshots. */
export function bindPaths(paths: PathResolver, snapshot: Snapshot) {
  return {
    findFile: (typed: string) => paths.findFile(typed, snapshot),
    requireFile: (typed: string) => paths.file(typed, snapshot),
  };
}
