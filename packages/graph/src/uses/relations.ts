// What is tied to a definition without using it.

import type { Link } from "@gromit/fact/contract";
import { collect, isTypeScope } from "../binding/values.js";
import { findLinks } from "../links/find-links.js";
import type { Explorer } from "./explorer.js";
import { isDetail } from "./format-uses.js";
import { createOverrideCheck } from "./judge.js";
import { mergeSubjects, type Subject } from "./subjects.js";
import { cutAround } from "./words.js";

/** For each of some definitions that share a name, those that override or implement it. */
export async function findOverrides(explorer: Explorer, bases: readonly Subject[]): Promise<Subject[][]> {
  const { code, binder, subjects } = explorer;
  const members = bases.flatMap(({ declared }) =>
    declared && isTypeScope(declared.file.getScope(declared.declaration.scope)) ? [declared] : [],
  );
  const families = new Set<string | undefined>(members.map(({ file }) => file.dialect.family));
  const name = members[0]?.name;
  if (name === undefined) return bases.map(() => []);
  const namesakes = await collect(code.listDefiners(name), async (path) =>
    families.has(await code.getFamily(path)) ? subjects.findNamed(path, name) : [],
  );
  const checks = await collect(mergeSubjects(namesakes), async (subject) => [
    { subject, overrides: await createOverrideCheck(binder, subject) },
  ]);
  return bases.map((base) => checks.filter(({ overrides }) => overrides(base)).map(({ subject }) => subject));
}

export async function findSubjectLinks({ code, subjects }: Explorer, subject: Subject): Promise<Link[]> {
  if (isDetail(code, subject)) return [];
  const { path, name, kind, start_line, end_line, owner } = subject;
  const outlined = subjects
    .getOutline(path)
    .find((each) => each.name === name && each.start_line === start_line);
  const definition = outlined ?? { name, kind, start_line, end_line, depth: owner === null ? 0 : 1 };
  const links = await findLinks(code, { path, definition });
  return links.map((link) => ({ ...link, text: cutAround(link.text, name) }));
}
