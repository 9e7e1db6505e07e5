import type { Family } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import type { CodeSearch, ProjectView } from "../contract.js";
import { pointAtExactLines } from "./exact-pointers.js";
import { pointAtFamily } from "./family-pointers.js";
import type { FieldOwner } from "./field-owners.js";
import { type Pointer, toSpan } from "./pointer.js";

/** A report quotes and names much that only took part. */
const SHORT_TASK_LENGTH = 200;
/** A file that defines a name, and has nothing else for it, has only a namesake of what is meant. */
const MIN_LIKELIHOOD = 0.01;
const MAX_OVERLOADS = 3;
/** A task with more says more than which type gets the field, and other code has those words. */
const MAX_WORDS_OF_NEW_FIELD = 10;

/** The paths, lines, definitions, routes, texts and flags that a task names, and what it is to be modelled on. */
export async function findPointers(
  view: ProjectView,
  search: CodeSearch,
  { query, family, owners }: { query: string; family?: Family; owners: readonly FieldOwner[] },
): Promise<Pointer[]> {
  return [
    ...(family ? pointAtFamily(view, family) : []),
    ...pointAtDefinitions(view, search),
    ...(query.split(/\s+/).length <= MAX_WORDS_OF_NEW_FIELD
      ? owners.map((owner) => ({ ...pointAtDefinition(owner), isEnough: true }))
      : []),
    ...pointAtLines(view, search),
    ...(query.length <= SHORT_TASK_LENGTH ? await pointAtExactLines(view, search, query) : []),
    ...(search.listNamedPaths?.() ?? []).map((path) => ({ path })),
  ];
}

function pointAtDefinitions(view: ProjectView, search: CodeSearch): Pointer[] {
  const { hits } = search;
  const namedDefinitions = search.listNamedDefinitions?.() ?? [];
  const isPlausible = (path: string) => hits.some((hit) => hit.path === path && hit.score >= MIN_LIKELIHOOD);
  return namedDefinitions
    .filter(({ path }) => isPlausible(path))
    .flatMap(({ path, name, owner, holders }) => {
      const all = view.definitionsOf(path);
      const namesakes = all.filter((each) => each.name === name && each.kind !== "impl");
      // An instance is written as its class is, but for the case.
      const owners = all.filter((each) => each.name.toLowerCase() === owner?.toLowerCase());
      const owned = namesakes.filter(({ start_line }) =>
        owners.some((each) => each.start_line <= start_line && start_line <= each.end_line),
      );
      const meant = owned.length > 0 ? owned : namesakes;
      return (meant.length > MAX_OVERLOADS ? [] : meant).map((definition) =>
        pointAtDefinition({ path, definition, holders }),
      );
    });
}

function pointAtDefinition({ path, ...named }: { path: string } & NonNullable<Pointer["named"]>): Pointer {
  const { definition } = named;
  return { path, why: `defines ${inlineCode(definition.name)}`, around: toSpan(definition), named };
}

function pointAtLines(view: ProjectView, search: CodeSearch): Pointer[] {
  return (search.listNamedLines?.() ?? [])
    .filter(({ path, line }) => line <= (view.file(path)?.lines ?? 0))
    .map(({ path, line }) => ({
      path,
      why: `has line ${line}, which the task gives`,
      around: { start: line, end: line },
    }));
}
