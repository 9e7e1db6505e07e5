import { indexBy } from "@gromit/text/internal";
import type { Link, LocatedDefinition, Use } from "../contract.js";
import type { Explorer } from "../uses/explorer.js";
import { findAllUses } from "../uses/find-references.js";
import { findSubjectLinks } from "../uses/relations.js";
import { locate, mergeSubjects, type Subject } from "../uses/subjects.js";

export interface EditedFile {
  readonly path: string;
  /** The lines that are new or different. Where lines were only taken out, those on either side. */
  readonly edits: readonly { readonly start: number; readonly end: number }[];
}

export interface ChangedDefinition extends LocatedDefinition {
  readonly uses: readonly Use[];
  readonly links: readonly Link[];
}

/** The innermost definitions that hold an edit. A function inside another counts as a part of that. */
export async function findChangedSubjects(
  { subjects }: Explorer,
  { path, edits }: EditedFile,
): Promise<Subject[]> {
  const outline = subjects.getOutline(path);
  const holders: (number | undefined)[] = [];
  let bodyEnd = 0;
  for (const [at, { kind, start_line, end_line }] of outline.entries()) {
    if (start_line <= bodyEnd) continue;
    if (kind === "function" || kind === "method") bodyEnd = end_line;
    for (let line = start_line; line <= end_line; line++) holders[line] = at;
  }
  const changed = new Set(edits.flatMap(({ start, end }) => holders.slice(start, end + 1)));
  const found: Subject[] = [];
  for (const definition of outline.filter((_, at) => changed.has(at))) {
    const subject = await subjects.findOutlined(path, definition);
    if (subject) found.push(subject);
  }
  return mergeSubjects(found);
}

/** Each with its uses from outside itself. */
export async function describeChanged(
  explorer: Explorer,
  changed: readonly Subject[],
): Promise<ChangedDefinition[]> {
  const described = new Map<Subject, ChangedDefinition>();
  for (const named of indexBy(changed, ({ name }) => [name]).values()) {
    const allUses = await findAllUses(explorer, named);
    for (const [at, subject] of named.entries()) {
      const isInside = ({ path, line }: Use) =>
        path === subject.path && subject.start_line <= line && line <= subject.end_line;
      const uses = allUses[at]?.filter((use) => !isInside(use)) ?? [];
      described.set(subject, { ...locate(subject), uses, links: await findSubjectLinks(explorer, subject) });
    }
  }
  return changed.flatMap((subject) => described.get(subject) ?? []);
}
