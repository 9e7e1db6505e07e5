import { resolveRealPath } from "../real-path.js";
import type { Step } from "../steps.js";
import { listBlamedFiles, listDiffedFiles, listLoggedFiles, listShownObjects } from "./git-files.js";
import type { Invocation } from "./parse-invocation.js";
import { type CommandPlace, listGrepFiles, listRipgrepFiles } from "./search-files.js";
import { joinShownFiles, NO_FILES, type Probe, type ShownFiles } from "./shown-files.js";
import { isFolder } from "./walk-files.js";

type Lister = (invocation: Invocation, place: CommandPlace) => ShownFiles;

/** Any other read-only program shows the text of only those files that it names. */
const LISTERS: Readonly<Record<string, Lister>> = {
  grep: listGrepFiles,
  rg: listRipgrepFiles,
  "git blame": listBlamedFiles,
  "git diff": listDiffedFiles,
  "git log": listLoggedFiles,
  "git show": listShownObjects,
};

/** What a read-only command can show, from any of the folders that it may run in. */
export function listShownFiles(invocation: Invocation, { folders, isPiped }: Step, probe: Probe): ShownFiles {
  const list = LISTERS[invocation.name];
  if (!list) return NO_FILES;
  const existing = new Set(folders.filter(isFolder).map((folder) => resolveRealPath("/", folder)));
  return joinShownFiles([...existing].map((folder) => list(invocation, { folder, isPiped, probe })));
}
