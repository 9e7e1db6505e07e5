import { isGromitError } from "@gromit/errors";
import { describeImpact, describeReferences } from "@gromit/fact/internal/uses";
import * as z from "zod";
import type { Tool } from "../contract.js";
import { defineTool, refuse, running } from "./define.js";
import type { ToolContext } from "./tool-context.js";

const INPUT = z.object({ symbol: z.string().min(1).describe("name, Owner.name or path:name") });

/** They may be those of a hidden file. */
function dropNearNames(error: unknown): never {
  throw isGromitError(error, "SYMBOL_NOT_FOUND")
    ? refuse(error.message, "Look for it with find or grep.")
    : error;
}

/** `refs` and `impact`, without any line of a hidden file. */
export function useTools({ memory, permissions }: ToolContext): Tool[] {
  const ofProject = { isReadOnly: true, input: INPUT, access: () => ({ reads: "." }) };
  const isShown = (path: string) => !permissions.hides(path);
  const keepShown = <T extends { path: string }>(items: readonly T[] = []) =>
    items.filter(({ path }) => isShown(path));

  function assertShown(definitions: readonly { path: string }[]): void {
    if (definitions.length > 0 && keepShown(definitions).length === 0)
      throw refuse("It is defined in a file that is denied.");
  }

  return [
    defineTool({
      ...ofProject,
      name: "refs",
      description: "Every use of a definition. Unlike grep, it follows aliases and skips namesakes.",
      prepare: running(async ({ symbol }, signal) => {
        const found = await memory.refs(symbol, { signal }).catch(dropNearNames);
        assertShown(found.definitions);
        return describeReferences({
          definitions: keepShown(found.definitions).map((definition) => ({
            ...definition,
            uses: keepShown(definition.uses),
            redeclarations: keepShown(definition.redeclarations),
            overrides: keepShown(definition.overrides),
            links: keepShown(definition.links),
          })),
          mentions: keepShown(found.mentions),
          unread: found.unread.filter(isShown),
          unsearched: keepShown(found.unsearched),
        });
      }),
    }),

    defineTool({
      ...ofProject,
      name: "impact",
      description: "What a change to a definition or file reaches, and the tests to run.",
      prepare: running(async ({ symbol }, signal) => {
        const found = await memory.impact(symbol, { signal }).catch(dropNearNames);
        assertShown(found.definitions);
        return describeImpact({
          ...found,
          definitions: keepShown(found.definitions),
          reached: keepShown(found.reached),
          tests: found.tests.filter(isShown),
          unread: found.unread.filter(isShown),
          unsearched: keepShown(found.unsearched),
        });
      }),
    }),
  ];
}
