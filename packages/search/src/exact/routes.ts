import { matchAny } from "@gromit/text/internal";
import { findFilesByPath } from "../match/locate.js";
import type { RequestedUrl } from "../query/literals.js";
import { findFileRoute } from "./file-routes.js";
import { type ExactSources, listLikelyHolders, listParts, type ScoredLine } from "./holders.js";
import { findResourceActions } from "./resource-routes.js";
import { countFixed, isValue, measureFit, parseRoute, type RouteSegment } from "./route-pattern.js";
import { findStrings, isComment } from "./source-lines.js";
import { findViewSetActions } from "./view-sets.js";

const MAX_FILES_READ = 24;
const HINTS = listParts("route router urls urlpatterns controller mapping handler endpoint mux handlefunc");
/** What stands just before a route where it is declared, as in `app.get(`, `@GetMapping(`, `path: ` or `get `. */
const DECLARATION =
  /(?:get|post|put|patch|delete|all|any|match|live|route|path|url|mapping|handle(?:func)?)[ (:=[]{1,3}r?$/i;
/** A client asks for a route in much the same words. */
const CLIENT = /\b(?:fetch|axios|requests|client|http\.(?:Get|Post))\b/;
/** What a file says once for all of its routes, as in `@Controller("users")` or `prefix="/users"`. */
const PREFIX_DECLARATION = matchAny(
  [
    /(?:controller|prefix|group|scope|namespace|base_?path)['"]?[ (:=>[]{1,4}$/,
    /(?:\.use|RequestMapping|\[Route|@Path)\($/,
  ],
  "i",
);
/** Of routes that are in the same file. */
const INCLUSION = /\binclude\((?:\[|\s*$|\(?\w+[,)])/;
/** A string that starts with a parameter, and so may fit with no name of the URL in it. */
const LEADING_PARAMETER = /["'`]\/?[:{<*]/;
const METHOD = /(?:\b|Map|Http)(get|post|put|patch|delete)(?:\b|Mapping)/gi;
/** Go's router has the method in the pattern. */
const LEADING_METHOD = /^[A-Z]{3,7} (?=\/)/;
const HANDLER = /^export (?:default|(?:async )?function|const)\b/;

/** Added to how well a route fits. They only choose among routes that fit about as well. */
const BONUS = {
  declared: 1.5,
  sameMethod: 0.25,
  anyMethod: 0.2,
  otherMethod: -0.25,
  prefixInPath: 1,
  prefixAsRoute: 0.5,
};

interface WrittenRoute {
  readonly text: string;
  readonly line: number;
  /** Its line, after the start of the call that it is in. */
  readonly code: string;
  readonly segments: readonly RouteSegment[];
  readonly isDeclared: boolean;
  readonly isPrefix: boolean;
}

/** The routes that a URL fits, whether a line of code, a resource or a file's place declares them. */
export async function findRouteLines(sources: ExactSources, url: RequestedUrl): Promise<ScoredLine[]> {
  const { context, readLines } = sources;
  const path = url.segments.join("/");
  if (path.includes(".") && findFilesByPath(context.corpus, path).length > 0) return [];

  const actions = [...(await findResourceActions(sources, url)), ...(await findViewSetActions(sources, url))];
  const found = [
    ...(await findRouteFiles(sources, url)),
    // A line that declares this very route, for this method, outranks the convention.
    ...actions.map((action) => ({ ...action, score: action.score + BONUS.declared })),
  ];
  const terms = listParts(url.segments.filter((name) => !isValue(name)).join(" "));
  for (const file of listCandidates(sources, terms)) {
    const lines = await readLines(file);
    const routes = lines.flatMap((line, at) =>
      hasName(line, url) || LEADING_PARAMETER.test(line) ? readRoutes(lines, at + 1) : [],
    );
    const inPath = new Set(listParts(sources.getPath(file)));
    const prefixes = routes.filter(({ isDeclared, isPrefix }) => isDeclared || isPrefix);
    const prefixFits = url.segments.map((_, at) =>
      measurePrefixFit(url.segments.slice(0, at), prefixes, inPath),
    );
    for (const route of routes) {
      const fit = measureRouteFit(route, url.segments, prefixFits);
      if (fit <= 0) continue;
      const bonus = (route.isDeclared ? BONUS.declared : 0) + compareMethods(route.code, url);
      found.push({ file, line: route.line, text: route.text, score: fit + bonus });
    }
  }
  return found;
}

function hasName(text: string, { segments }: RequestedUrl): boolean {
  return segments.some((name) => text.includes(name));
}

/** `routes/users.js` may declare only `/:id`, and so have no word of the URL but in its name. */
function listCandidates(sources: ExactSources, terms: readonly string[]): Set<number> {
  const { context } = sources;
  const namesakes = terms.slice(-1).flatMap((term) => {
    const files: number[] = [];
    context.corpus.visitPaths(term, (file) => {
      const { path = "", role } = context.corpus.files[file] ?? {};
      if (role === "source" && context.isInside(file) && /route|urls/i.test(path)) files.push(file);
    });
    return files.slice(0, MAX_FILES_READ / 4);
  });
  const hints = [...HINTS, ...terms];
  return new Set([
    ...listLikelyHolders(sources, { terms, least: 1, hints, limit: MAX_FILES_READ }),
    ...namesakes,
  ]);
}

async function findRouteFiles(
  { context, readLines }: ExactSources,
  url: RequestedUrl,
): Promise<ScoredLine[]> {
  const found: ScoredLine[] = [];
  for (const [file, { path, role }] of context.corpus.files.entries()) {
    if (role !== "source" || !hasName(path, url) || !context.isInside(file)) continue;
    const text = findFileRoute(path);
    const route = parseRoute(text ?? "");
    const fit = countFixed(route) > 0 ? measureFit(route, url.segments) : 0;
    if (!text || fit <= 0 || found.length === MAX_FILES_READ) continue;
    const handlers = [...(await readLines(file)).entries()].filter(([, line]) => HANDLER.test(line));
    const [at = 0] =
      handlers.find(([, line]) => line.includes(` ${url.method}`)) ??
      handlers.find(([, line]) => line.includes("default")) ??
      handlers[0] ??
      [];
    found.push({ file, line: at + 1, text, score: fit + BONUS.declared + BONUS.sameMethod });
  }
  return found;
}

function readRoutes(lines: readonly string[], line: number): WrittenRoute[] {
  const own = lines[line - 1] ?? "";
  // A formatter puts each argument of a long call on a line of its own.
  const opening = lines[line - 2]?.trimEnd() ?? "";
  const code =
    opening.endsWith("(") && !isComment(opening) && findStrings(opening).length === 0
      ? opening + own.trimStart()
      : own;
  return findStrings(code).flatMap(({ text, start }) => {
    const route = text.replace(LEADING_METHOD, "");
    const before = code.slice(0, start - 1);
    // A string with a value put in it is a link or a request.
    if (/\s|[$#]\{|^\.|\/\//.test(route) || /(?:\bf|\$)$/.test(before)) return [];
    const isPrefix = PREFIX_DECLARATION.test(before) || INCLUSION.test(code);
    // `headers.get("keys")` has no slash and no parameter, where `@Get("keys")` and `path("keys", …)` need none.
    const isPathLike = /[/:<{]/.test(route) || /^\s*(?:[@[]\w+|(?:re_)?path)\(r?$/.test(before);
    const isDeclared = isPathLike && DECLARATION.test(before) && !CLIENT.test(before);
    if (!isDeclared && !isPrefix && !/^[/^]|\/[:<{]/.test(route)) return [];
    return [{ text: route, line, code, segments: parseRoute(route), isDeclared, isPrefix }];
  });
}

/** A router may be mounted below a prefix, so a declared route need only fit the end of the URL. */
function measureRouteFit(route: WrittenRoute, url: readonly string[], prefixFits: readonly number[]): number {
  const fixedCount = countFixed(route.segments);
  const fits = prefixFits.map((prefixFit, start) => {
    const isTelling = fixedCount > 0 && (start === 0 || route.segments.length > 1);
    const isPossible = start === 0 ? isTelling : route.isDeclared && (isTelling || prefixFit > 0);
    const fit = isPossible ? measureFit(route.segments, url.slice(start)) : 0;
    return fit > 0 ? fit + prefixFit : 0;
  });
  return Math.max(...fits);
}

/** How much a file shows that its routes are below a prefix: by declaring its end, or by its own name. */
function measurePrefixFit(
  prefix: readonly string[],
  declared: readonly WrittenRoute[],
  inPath: ReadonlySet<string>,
): number {
  const terms = listParts(prefix.findLast((name) => !isValue(name)) ?? "");
  let best = terms.length > 0 && terms.every((term) => inPath.has(term)) ? BONUS.prefixInPath : 0;
  for (const { segments, isPrefix } of declared) {
    if (countFixed(segments) === 0 || segments.length > prefix.length) continue;
    const fit = measureFit(segments, prefix.slice(-segments.length));
    // Any other route may be a prefix too, but is more often a sibling.
    best = Math.max(best, isPrefix ? fit : Math.min(fit, BONUS.prefixAsRoute));
  }
  return best;
}

function compareMethods(line: string, { method }: RequestedUrl): number {
  const written = [...line.matchAll(METHOD)].map(([, name = ""]) => name.toUpperCase());
  if (!method) return BONUS.sameMethod;
  if (written.length === 0) return BONUS.anyMethod;
  return written.includes(method) ? BONUS.sameMethod : BONUS.otherMethod;
}
