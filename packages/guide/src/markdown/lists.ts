import type { Statement } from "@gromit/fact/contract";
import { describeStatement } from "@gromit/fact/internal";
import { abbreviate, plural } from "@gromit/text/internal";
import { shortenQuotation } from "@gromit/text/internal/prose";
import type { Item, List } from "./fit.js";

/** So that one long text is cut, instead of crowding out its neighbours or being left out. */
const MAX_PROSE_LENGTH = 360;

export function shortened(prose: string): string {
  return abbreviate(prose, MAX_PROSE_LENGTH);
}

export function statementItem(statement: Statement): Item {
  return { text: describeStatement({ ...statement, summary: shortened(statement.summary) }) };
}

/** A long checklist is shown whole only if there is room. */
export function quotationItem(statement: Statement): Item {
  const summary = shortenQuotation(statement.summary, MAX_PROSE_LENGTH);
  return { text: describeStatement({ ...statement, summary }), fuller: describeStatement(statement) };
}

/** A list that ends by counting what it left out. */
export function createList(
  noun: string,
  items: readonly Item[],
  limits: Pick<List, "most" | "weight">,
): List {
  return { items, ...limits, more: (left) => `- And ${plural(left.length, `more ${noun}`)}.` };
}
