import type { ExactMatch, Link, NamedLine } from "@gromit/fact/contract";
import { indexBy, inlineCode } from "@gromit/text/internal";
import type { CodeSearch, ProjectView } from "../contract.js";
import { findDelegate } from "./delegate.js";
import { findHandledRoute, findHandlerAt } from "./handled-route.js";
import { type Pointer, toSpan } from "./pointer.js";

const EXACT = { files: 4, linesOfKind: 2 };
const MAX_WORDS_BESIDE_URL = 2;

/** The lines that have a task's route, text, flag or name, and the code that answers a route. */
export async function pointAtExactLines(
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
