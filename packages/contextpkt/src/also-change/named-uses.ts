import type { ChangedDefinition, CodeLine } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { FieldOwner } from "../code/field-owners.js";
import type { Pointer } from "../code/pointer.js";
import type { ProjectView } from "../contract.js";
import { formatRefsCommand, listUses, locate } from "./items.js";

/** Each file that has a name is parsed to tell whether it uses it, and a packet must stay quick. */
const MAX_HOLDERS = 40;
const MAX_DEFINITIONS = 4;

export interface NamedUses {
  readonly definitions: readonly ChangedDefinition[];
  /** On the definitions whose uses weren't looked for. */
  readonly notes: readonly Item[];
}

/** The uses and links of the definitions that a task names. */
export async function findNamedUses(view: ProjectView, pointers: readonly Pointer[]): Promise<NamedUses> {
  const named = pointers
    .flatMap(({ path, named }) => (named ? [{ path, ...named.definition, holders: named.holders }] : []))
    .slice(0, MAX_DEFINITIONS);
  const rare = named.filter(({ holders }) => holders <= MAX_HOLDERS);
  return {
    definitions: (rare.length > 0 && (await view.usesOf?.(rare))) || [],
    notes: named
      .filter((each) => !rare.includes(each))
      .map((each) => ({
        label: `uses of ${each.name}`,
        text: `- Many files have the name ${inlineCode(each.name)}. ${formatRefsCommand(each)} lists its uses.`,
      })),
  };
}

export function listNamedUses(
  view: ProjectView,
  { named: { definitions }, owners }: { named: NamedUses; owners: readonly FieldOwner[] },
  isOpen: (line: CodeLine) => boolean,
): Item[] {
  const allUses = definitions.flatMap(({ uses }) => uses);
  const resolved = new Set(allUses.filter(({ certainty }) => certainty === "resolved").map(locate));
  return definitions.flatMap((definition) => {
    // A call of an interface's method may reach each that implements it, and is given once, for the interface.
    const uses = definition.uses.filter((use) => use.certainty === "resolved" || !resolved.has(locate(use)));
    // A type that gets a field has had its last migration named.
    const isOwner = owners.some(({ path }) => path === definition.path);
    const links = definition.links.filter(({ relation }) => !isOwner || relation !== "migration");
    return listUses(view, { ...definition, uses, links }, isOpen);
  });
}
