import { inlineCode } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { FieldOwner } from "../code/field-owners.js";
import type { ProjectView } from "../contract.js";
import { quoteLine } from "./items.js";

/** The types that a task adds a field to, each with the last of its migrations, which the next one follows. */
export async function listFieldOwners(
  view: ProjectView,
  owners: readonly FieldOwner[],
  isOpen: (line: { path: string; line: number }) => boolean,
): Promise<Item[]> {
  const items: Item[] = [];
  for (const { path, definition } of owners) {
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
