import { matchesWildcard } from "../rules.js";
import { hasRole, type Invocation, listOptionWords } from "./parse-invocation.js";
import { NO_FILES, NOT_LISTED_YET, type Probe, type ShownFiles, splitNames } from "./shown-files.js";
import { joinAsWritten, type WalkFilter, walkFiles } from "./walk-files.js";

export interface CommandPlace {
  readonly folder: string;
  /** Its input is another command's output. */
  readonly isPiped: boolean;
  readonly probe: Probe;
}

const RIPGREP_FOUND_NOTHING = 1;

export function listGrepFiles(invocation: Invocation, { folder }: CommandPlace): ShownFiles {
  if (!hasRole(invocation, "recursive")) return NO_FILES;
  const paths = listSearchedPaths(invocation).map((path) => joinAsWritten(folder, path));
  return walkFiles(paths, createGrepFilter(invocation));
}

/** Only ripgrep knows its ignore files, its types and its own settings, so it is asked. */
export function listRipgrepFiles(
  invocation: Invocation,
  { folder, isPiped, probe }: CommandPlace,
): ShownFiles {
  const searchesInput = isPiped && invocation.paths.length === 0;
  if (searchesInput || hasRole(invocation, "summary")) return NO_FILES;

  const paths = listSearchedPaths(invocation);
  const selection = listOptionWords(invocation, "selects");
  const listing = probe(folder, ["rg", "--files", "--null", ...selection, "--", ...paths]);
  if (listing === "pending") return NOT_LISTED_YET;
  if (listing?.code === RIPGREP_FOUND_NOTHING && listing.output === "") return NO_FILES;
  if (listing?.code === 0)
    return { files: splitNames(listing.stdout).map((name) => joinAsWritten(folder, name)) };
  return walkFiles(paths.map((path) => joinAsWritten(folder, path)));
}

function listSearchedPaths({ operands, afterDashes }: Invocation): string[] {
  const paths = [...operands, ...afterDashes];
  return paths.length > 0 ? paths : ["."];
}

/** It may let through more than grep would read, but never less. */
function createGrepFilter({ options }: Invocation): WalkFilter {
  const listValues = (option: string) =>
    options.flatMap(({ name, value = "" }) => (name === option ? value : []));
  const isSimple = (glob: string) => !/[?[\\/]/.test(glob);
  const matchesAny = (globs: readonly string[], name: string) =>
    globs.some((glob) => matchesWildcard(glob, name));

  const excludedFolders = listValues("--exclude-dir").filter(isSimple);
  const included = listValues("--include");
  const excluded = listValues("--exclude");
  // Given both, greps differ on which wins.
  const onlyIncludes = included.length > 0 && excluded.length === 0 && included.every(isSimple);
  const excludedFiles = included.length === 0 ? excluded.filter(isSimple) : [];
  return {
    entersFolder: (name) => !matchesAny(excludedFolders, name),
    readsFile: (name) => (onlyIncludes ? matchesAny(included, name) : !matchesAny(excludedFiles, name)),
  };
}
