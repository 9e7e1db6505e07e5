import type { Definition } from "@gromit/fact/internal";
import { countBefore, indexBy } from "@gromit/text/internal";

export type IndexedOutline = ReturnType<typeof indexOutline>;

/** Each use in a file asks what it is in, so no answer may take a pass over all the definitions. */
export function indexOutline(definitions: readonly Definition[]) {
  const byName = indexBy(definitions, ({ name }) => [name]);
  const byStart = definitions.toSorted((left, right) => left.start_line - right.start_line);
  let shallower: Map<Definition, Definition> | undefined;
  let longer: Map<Definition, Definition> | undefined;

  return {
    listNamed: (name: string): readonly Definition[] => byName.get(name) ?? [],

    findEnclosing(definition: Definition): Definition | undefined {
      if (definition.depth === 0) return undefined;
      shallower ??= linkToEarlier(definitions, (earlier, later) => earlier.depth < later.depth);
      return shallower.get(definition);
    },

    /** The innermost one that holds a line. */
    findAround(line: number): Definition | undefined {
      longer ??= linkToEarlier(byStart, (earlier, later) => earlier.end_line > later.end_line);
      let holder = byStart[countBefore(byStart, line + 1, ({ start_line }) => start_line) - 1];
      while (holder && holder.end_line < line) holder = longer.get(holder);
      return holder;
    },
  };
}

/** Gives each definition the nearest one before it that fits. */
function linkToEarlier(
  definitions: readonly Definition[],
  fits: (earlier: Definition, later: Definition) => boolean,
): Map<Definition, Definition> {
  const links = new Map<Definition, Definition>();
  let previous: Definition | undefined;
  for (const definition of definitions) {
    while (previous && !fits(previous, definition)) previous = links.get(previous);
    if (previous) links.set(definition, previous);
    previous = definition;
  }
  return links;
}
