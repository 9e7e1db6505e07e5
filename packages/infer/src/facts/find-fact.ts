import { GromitError } from "@gromit/errors";
import { listSome } from "@gromit/text/internal";

/** Fewer characters than this would name a fact by accident. */
const MIN_PREFIX = 6;

/** The one fact with this id, or whose id starts so. Throws FACT_NOT_FOUND, which calls it a `noun`. */
export function findFactById<Item extends { readonly id: string }>(
  facts: readonly Item[],
  typed: string,
  noun = "fact",
): Item {
  const wanted = typed.trim().toLowerCase();
  const exact = facts.find(({ id }) => id.toLowerCase() === wanted);
  if (exact) return exact;

  const prefix = /^[\da-f]{4,}$/.test(wanted) ? `f-${wanted}` : wanted;
  const matches = prefix.length < MIN_PREFIX ? [] : facts.filter(({ id }) => id.startsWith(prefix));
  const [first, second] = matches;
  if (!first) {
    throw new GromitError("FACT_NOT_FOUND", `There is no ${noun} "${typed}".`, {
      remedy: "`gromit facts list` gives the ids.",
    });
  }
  if (second) {
    const ids = matches.map(({ id }) => id);
    throw new GromitError("FACT_NOT_FOUND", `There is no single ${noun} "${typed}".`, {
      remedy: `Use one of ${listSome(ids, 5)}.`,
    });
  }
  return first;
}
