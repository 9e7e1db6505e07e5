import type { ChangedDefinition, Use } from "@gromit/fact/contract";
import { indexBy } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import { createExplorer, type Explorer } from "../uses/explorer.js";
import { findAllUses } from "../uses/find-references.js";
import { isDetail } from "../uses/format-uses.js";
import { findSubjectLinks } from "../uses/relations.js";
import { locate, mergeSubjects, type Subject } from "../uses/subjects.js";

/** The innermost definitions that hold some lines. A function inside another counts as a part of that. */
export async function findChangedSubjects(
  { code, subjects }: Explorer,
  path: string,
  lines: readonly number[],
): Promise<Subject[]> {
  if (code.findFormat(path)) {
    const around = await collect(lines, async (line) => [await subjects.findAround(path, line)]);
    return [...new Set(around)].filter((each) => each !== undefined).filter((each) => !isDetail(code, each));
  }
  const outline = subjects.getOutline(path);
  const holders: (number | undefined)[] = [];
  let bodyEnd = 0;
  for (const [at, { kind, start_line, end_line }] of outline.entries()) {
    if (start_line <= bodyEnd) continue;
    if (kind === "function" || kind === "method") bodyEnd = end_line;
    for (let line = start_line; line <= end_line; line++) holders[line] = at;
  }
  const changed = new Set(lines.map((line) => holders[line]));
  const found: Subject[] = [];
  for (const definition of outline.filter((_, at) => changed.has(at))) {
    const subject = await subjects.findOutlined(path, definition);
    if (subject) found.push(subject);
  }
  return mergeSubjects(found);
}

/** The definitions that start at some lines, as if they had been changed. */
export async function findUsesAtLines(
  code: BindableCode,
  places: readonly Pick<ChangedDefinition, "path" | "start_line">[],
): Promise<ChangedDefinition[]> {
  const explorer = createExplorer(code);
  const subjects = await collect(places, ({ path, start_line }) =>
    findChangedSubjects(explorer, path, [start_line]),
  );
  return describeChanged(explorer, subjects);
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
