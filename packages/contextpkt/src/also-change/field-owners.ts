import type { Definition } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { CodeSearch, ProjectView } from "../contract.js";
import { quoteLine } from "./items.js";

const MAX_OWNERS = 6;
const NOT_A_TYPE = /^(?:function|method|impl|enum|variable|constant)$/;

/** The types that a task adds a field to, each with the last of its migrations, which the next one follows. */
export async function listFieldOwners(
  view: ProjectView,
  search: CodeSearch,
  isOpen: (line: { path: string; line: number }) => boolean,
): Promise<Item[]> {
  const owners = (search.listFieldOwners?.() ?? []).flatMap(({ path, name }) => {
    const definition = view.definitionsOf(path).find((each) => each.name === name && hasFields(each));
    return definition ? [{ path, definition }] : [];
  });

  const items: Item[] = [];
  for (const { path, definition } of owners.slice(0, MAX_OWNERS)) {
    const { name, start_line, end_line } = definition;
    const label = `${path}:${start_line}-${end_line}`;
    if (isOpen({ path, line: start_line }))
      items.push({ label, text: `- ${inlineCode(label)} defines ${inlineCode(name)}`, shows: { path } });
    const links = (await view.linksOf?.(path, definition)) ?? [];
    const stored = ["schema", "migration"].flatMap(
      (relation) => links.findLast((link) => link.relation === relation) ?? [],
    );
    for (const link of stored.filter(isOpen))
      items.push(quoteLine(link, `is a ${link.relation} of ${inlineCode(name)}`));
  }
  return items;
}

/** A schema may be a value, as zod's are. */
function hasFields({ name, kind }: Definition): boolean {
  return !NOT_A_TYPE.test(kind) || name.endsWith("Schema");
}
