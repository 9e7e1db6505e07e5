import type { ChangedDefinition } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { Pointer } from "../code/pointers.js";
import type { ProjectView } from "../contract.js";
import { formatRefsCommand } from "./items.js";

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
