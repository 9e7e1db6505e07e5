import type { BrokenLine, CodeLine, Leftover } from "@gromit/fact/contract";
import { splitLines } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import { createExplorer, type Explorer, listUnreadUsers } from "../uses/explorer.js";
import { findAllUses } from "../uses/find-references.js";
import { compareLines } from "../uses/find-uses.js";
import { findOverrides } from "../uses/relations.js";
import { mergeSubjects } from "../uses/subjects.js";
import { findLineEdits, type LineEdits } from "./edits.js";
import { listAllRemovedNames, MAX_DEFINITIONS, MAX_REMOVED_NAMES } from "./explore-change.js";
import { type BrokenImport, findLeftovers } from "./leftovers.js";
import type { ChangedVersions, RemovedName } from "./removed-names.js";
import { type ChangedSignature, listChangedSignatures } from "./signatures.js";

/** A call that goes on for longer is mostly a callback's body. */
const MAX_STATEMENT_LINES = 12;

export interface BrokenCode {
  readonly broken: readonly BrokenLine[];
  /** How many removed names and changed signatures weren't searched for. */
  readonly unexplored: number;
  readonly unread: readonly string[];
}

/** The leftovers of a change, and the uses that it left as they were although it changed their signature. */
export async function findBrokenCode(
  code: BindableCode,
  files: readonly ChangedVersions[],
  brokenImports: readonly BrokenImport[],
): Promise<BrokenCode> {
  const explorer = createExplorer(code);
  const removed = await listAllRemovedNames(code, files);
  const changed = files.filter(({ path }) => !code.findFormat(path)).flatMap(listChangedSignatures);
  const [names, signatures] = [removed.slice(0, MAX_REMOVED_NAMES), changed.slice(0, MAX_DEFINITIONS)];

  const leftovers = await findLeftovers(explorer, names, brokenImports);
  const edits = new Map(
    files.map(({ path, before, after }) => [path, findLineEdits(before?.text ?? "", after?.text ?? "")]),
  );
  const uses = await collect(signatures, (signature) => findSignatureUses(explorer, signature));
  return {
    broken: [
      ...leftovers.map((leftover) => describeLeftover(code, leftover, names)),
      ...uses.filter((use) => !isEdited(use, edits.get(use.path))),
    ].sort(compareLines),
    unexplored: removed.length - names.length + changed.length - signatures.length,
    unread: await listUnreadUsers(explorer, [...names, ...signatures]),
  };
}

/** A leftover is named after what was removed, or else it is a deleted file's path, or a default export's alias. */
function describeLeftover(
  code: BindableCode,
  leftover: Leftover,
  removed: readonly RemovedName[],
): BrokenLine {
  const namesakes = removed.filter(({ name }) => name === leftover.name);
  const defaults = removed.filter(({ name }) => name === "default");
  const imported = code.importsOf(leftover.path);
  const home =
    namesakes.find(({ isAlias }) => !isAlias) ??
    namesakes[0] ??
    defaults.find(({ path }) => imported.includes(path)) ??
    defaults[0];
  const isDeletedFile = imported.includes(leftover.name);
  const defined_in = isDeletedFile ? leftover.name : (home?.path ?? leftover.name);
  return { ...leftover, line_count: 1, change: "removed", defined_in };
}

async function findSignatureUses(explorer: Explorer, { path, name, owner }: ChangedSignature) {
  const named = await explorer.subjects.findNamed(path, name);
  const subjects = mergeSubjects(named.filter((each) => owner === undefined || each.owner === owner));
  const own = subjects.filter((each) => each.owner === (owner ?? null));
  const changed = own.length > 0 ? own : subjects;

  const uses = (await findAllUses(explorer, changed))
    .flat()
    .filter(({ kind }) => kind !== "import" && kind !== "export");
  const overrides = await collect((await findOverrides(explorer, changed)).flat(), async (each) => {
    const quote = await explorer.openQuoter(each.path);
    return [
      { ...quote(each.declared?.declaration.line ?? each.start_line, name), certainty: "resolved" as const },
    ];
  });
  return collect([...uses, ...overrides], async (use): Promise<BrokenLine[]> => {
    const { line, text, certainty } = use;
    const line_count = await countStatementLines(explorer.code, use);
    return [
      { path: use.path, line, line_count, text, name, change: "signature", certainty, defined_in: path },
    ];
  });
}

/** A statement goes on while the parentheses that its first line opens are open. */
async function countStatementLines(code: BindableCode, { path, line }: CodeLine): Promise<number> {
  const lines = splitLines((await code.readText(path)) ?? "").slice(line - 1, line - 1 + MAX_STATEMENT_LINES);
  let depth = 0;
  for (const [at, text] of lines.entries()) {
    depth += text.split("(").length - text.split(")").length;
    if (depth <= 0) return at + 1;
  }
  return Math.max(1, lines.length);
}

function isEdited({ line, line_count }: BrokenLine, edits: LineEdits | undefined): boolean {
  const lastLine = line + line_count - 1;
  return (
    edits !== undefined &&
    (edits.changed.some(([start, end]) => start <= lastLine && line <= end) ||
      edits.removedAfter.some((after) => line <= after && after < lastLine))
  );
}
