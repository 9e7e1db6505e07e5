// What is tied to a definition without using it.

import type { Link } from "@gromit/fact/contract";
import { collect, isTypeScope } from "../binding/values.js";
import { findLinks } from "../links/find-links.js";
import type { Explorer } from "./explorer.js";
import { overridesSubject } from "./judge.js";
import { mergeSubjects, type Subject } from "./subjects.js";
import { cutAround } from "./words.js";

export async function findOverrides(explorer: Explorer, base: Subject): Promise<Subject[]> {
  const { code, binder, subjects } = explorer;
  const { declared, name } = base;
  if (!declared || !isTypeScope(declared.file.getScope(declared.declaration.scope))) return [];
  const paths = await collect(code.listDefiners(name), async (path) =>
    (await code.getFamily(path)) === declared.file.dialect.family ? [path] : [],
  );
  const namesakes = mergeSubjects(await collect(paths, (path) => subjects.findNamed(path, name)));
  return collect(namesakes, async (other) => ((await overridesSubject(binder, other, base)) ? [other] : []));
}

export async function findSubjectLinks({ code, subjects }: Explorer, subject: Subject): Promise<Link[]> {
  const { path, name, kind, start_line, end_line, owner } = subject;
  const outlined = subjects
    .getOutline(path)
    .find((each) => each.name === name && each.start_line === start_line);
  const definition = outlined ?? { name, kind, start_line, end_line, depth: owner === null ? 0 : 1 };
  const links = await findLinks(code, { path, definition });
  return links.map((link) => ({ ...link, text: cutAround(link.text, name) }));
}
