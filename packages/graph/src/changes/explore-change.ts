import type { ChangedDefinition, Leftover } from "@gromit/fact/contract";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import { createExplorer, listUnreadUsers } from "../uses/explorer.js";
import { describeChanged, findChangedSubjects } from "./changed-definitions.js";
import { findLineEdits, type LineEdits } from "./edits.js";
import { type BrokenImport, findLeftovers } from "./leftovers.js";
import { listNamesNoLongerPassed } from "./passed-on.js";
import { type ChangedVersions, listRemovedNames, type RemovedName } from "./removed-names.js";

/** Each takes a search of its own. Past these, the answer says how many weren't looked at. */
export const MAX_DEFINITIONS = 60;
export const MAX_REMOVED_NAMES = 400;
/** A member of a type that is gone, if this many files define its name, says nothing that the type doesn't. */
const USUAL_NAME_DEFINERS = 4;

export interface ExploredChange {
  readonly edits: ReadonlyMap<string, LineEdits>;
  readonly definitions: readonly ChangedDefinition[];
  readonly leftovers: readonly Leftover[];
  readonly unexplored: { readonly definitions: number; readonly names: number };
  readonly unread: readonly string[];
}

/** What some work has changed, by definition, and what it has left behind. */
export async function exploreChange(
  code: BindableCode,
  files: readonly ChangedVersions[],
  brokenImports: readonly BrokenImport[],
): Promise<ExploredChange> {
  const explorer = createExplorer(code);
  const edits = new Map<string, LineEdits>();
  for (const { path, before, after } of files)
    if (before && after) edits.set(path, findLineEdits(before.text, after.text));

  const inSource = [...edits].filter(([path]) => code.file(path)?.role !== "test");
  const changed = await collect(inSource, ([path, { touched }]) =>
    findChangedSubjects(explorer, path, touched),
  );
  const removed = await listAllRemovedNames(code, files);
  const sought = removed.slice(0, MAX_REMOVED_NAMES);
  // Code comes first, since one edit to a stylesheet may change very many classes.
  const isFormat = ({ path }: { path: string }) => Number(code.findFormat(path) !== undefined);
  changed.sort((left, right) => isFormat(left) - isFormat(right));
  const described = await describeChanged(explorer, changed.slice(0, MAX_DEFINITIONS));
  // A class with no uses is still used by markup. Its file's importers say more.
  const definitions = described.filter((each) => !isFormat(each) || each.uses.length + each.links.length > 0);
  const leftovers = await findLeftovers(explorer, sought, brokenImports);
  return {
    edits,
    definitions,
    leftovers,
    unexplored: { definitions: changed.length - described.length, names: removed.length - sought.length },
    unread: await listUnreadUsers(explorer, [...definitions, ...sought]),
  };
}

/** Those that the files no longer declare, and those that they no longer pass on. */
export async function listAllRemovedNames(
  code: BindableCode,
  files: readonly ChangedVersions[],
): Promise<RemovedName[]> {
  const undeclared = files.flatMap((file) =>
    dropUsualMembers(code, listRemovedNames(file, code.findFormat(file.path))),
  );
  return [...undeclared, ...(await collect(files, (file) => listNamesNoLongerPassed(code, file)))];
}

function dropUsualMembers(code: BindableCode, removed: readonly RemovedName[]): RemovedName[] {
  const names = new Set<string | undefined>(removed.map(({ name }) => name));
  return removed.filter(
    ({ name, owner }) => !names.has(owner) || code.listDefiners(name).length < USUAL_NAME_DEFINERS,
  );
}
