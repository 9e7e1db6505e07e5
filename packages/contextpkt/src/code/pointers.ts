import type { Definition, ExactMatch, Family, Link, NamedLine, Span } from "@gromit/fact/contract";
import { indexBy, inFolder, inlineCode } from "@gromit/text/internal";
import type { CodeSearch, ProjectView } from "../contract.js";
import { findDelegate } from "./delegate.js";
import type { FieldOwner } from "./field-owners.js";
import { findHandledRoute, findHandlerAt } from "./handled-route.js";

/** Code that a task names outright, and that needs no ranking. */
export interface Pointer {
  readonly path: string;
  /** Markdown, where the search's own reasons wouldn't say it. */
  readonly why?: string;
  /** Whole definitions are shown around these lines. Without any, the file's likeliest are. */
  readonly around?: Span;
  /** Just these lines are shown. */
  readonly only?: readonly Span[];
  /** No other code of the file is shown for having the task's words. */
  readonly isEnough?: boolean;
  /** Set if the task gives its name, with how many files may use it. */
  readonly named?: { readonly definition: Definition; readonly holders: number };
}

/** A report quotes and names much that only took part. */
const SHORT_TASK_LENGTH = 200;
/** A file that defines a name, and has nothing else for it, has only a namesake of what is meant. */
const MIN_LIKELIHOOD = 0.01;
const MAX_OVERLOADS = 3;
const EXACT = { files: 4, linesOfKind: 2 };
const MAX_WORDS_BESIDE_URL = 2;
/** A task with more says more than which type gets the field, and other code has those words. */
const MAX_WORDS_OF_NEW_FIELD = 10;
const EXAMPLE_LINES = { source: 70, other: 12 };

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
    ...(search.listNamedLines?.() ?? []).map(({ path, line }) => ({
      path,
      why: `has line ${line}, which the task gives`,
      around: { start: line, end: line },
    })),
    ...(query.length <= SHORT_TASK_LENGTH ? await pointAtExactLines(view, search, query) : []),
    ...(search.listNamedPaths?.() ?? []).map((path) => ({ path })),
  ];
}

function pointAtFamily(view: ProjectView, { folder, size, example, registries }: Family): Pointer[] {
  return [
    ...registries
      .filter(({ path }) => path !== example)
      .map(({ path, listed, spans }) => ({
        path,
        why: `lists ${listed} of the ${size}${inFolder(folder)}`,
        only: spans,
        isEnough: true,
      })),
    {
      path: example,
      why: `an example, of the ${size}${inFolder(folder)}`,
      only: [chooseExampleLines(view, example)],
      isEnough: true,
    },
  ];
}

/** Its start, unless that would be mostly imports, and then the start of its largest definition. */
function chooseExampleLines(view: ProjectView, path: string): Span {
  const { role, lines = 1 } = view.file(path) ?? {};
  const count = role === "source" ? EXAMPLE_LINES.source : EXAMPLE_LINES.other;
  const measure = ({ start_line, end_line }: Definition) => end_line - start_line;
  const [main] = view.definitionsOf(path).toSorted((left, right) => measure(right) - measure(left));
  const start =
    main && lines > count && main.start_line > count / 2 && measure(main) > count ? main.start_line : 1;
  return { start, end: Math.min(lines, start + count - 1) };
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

async function pointAtExactLines(
  view: ProjectView,
  { exactMatches = [], hits }: CodeSearch,
  query: string,
): Promise<Pointer[]> {
  const paths = [...new Set([...hits, ...exactMatches].map(({ path }) => path))];
  const matches = paths
    .map((path) => keepFirstOfEachKind(exactMatches.filter((match) => match.path === path)))
    .filter((own) => own.length > 0)
    .slice(0, EXACT.files)
    .flat();
  const pointers: Pointer[] = [];
  for (const match of matches) {
    const { path, line, kind } = match;
    const route = kind === "route" ? await findHandledRoute(view, match) : undefined;
    const span = route?.span ?? { start: line, end: line };
    // In a table of routes or a catalog of messages, the lines around an entry have nothing to do with it.
    const isCatalog = view.file(path)?.role !== "source";
    const isEnough = isCatalog || (kind === "route" && saysLittleBesideUrl(query));
    pointers.push({ path, isEnough, ...(route || isCatalog ? { only: [span] } : { around: span }) });
    if (route) pointers.push({ ...pointAtHandler(match, route.handler), isEnough });
    if (kind === "route") pointers.push(...(await pointAtWork(view, route?.handler ?? match, query)));
  }
  return pointers;
}

/** All of a handler, however many chunks it has, and the function that it leaves the work to. */
async function pointAtWork(view: ProjectView, place: NamedLine, query: string): Promise<Pointer[]> {
  const handler = await findHandlerAt(view, place, query);
  if (!handler) return [];
  const whole = { path: place.path, around: toSpan(handler), isEnough: true };
  const delegate = await findDelegate(view, { path: place.path, handler }, query);
  if (!delegate) return [whole];
  const why = `defines ${inlineCode(delegate.name)}, which ${inlineCode(handler.name)} calls`;
  return [whole, { path: delegate.path, why, around: toSpan(delegate), isEnough: true }];
}

function toSpan({ start_line, end_line }: Pick<Definition, "start_line" | "end_line">): Span {
  return { start: start_line, end: end_line };
}

/** As in "GET /users/7 returns 500". Then whatever else has its words only has those of the URL. */
function saysLittleBesideUrl(query: string): boolean {
  const words = query.split(/\s+/).filter((word) => !word.includes("/") && /[a-z]{4}/.test(word));
  return words.length <= MAX_WORDS_BESIDE_URL;
}

function keepFirstOfEachKind(matches: readonly ExactMatch[]): ExactMatch[] {
  return [...indexBy(matches, ({ kind }) => [kind]).values()].flatMap((own) =>
    own.slice(0, EXACT.linesOfKind),
  );
}

function pointAtHandler(route: ExactMatch, { path, line }: Link): Pointer {
  const why =
    path === route.path
      ? `has the route ${inlineCode(route.text)} and its handler`
      : `has the handler of ${inlineCode(`${route.path}:${route.line}`)}`;
  return { path, why, around: { start: line, end: line } };
}
