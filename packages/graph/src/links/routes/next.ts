import type { CodeReader } from "../code-reader.js";
import { type Convention, createDefinitionEnd, type Edge, type End } from "../convention.js";
import { findDefaultExport } from "../names/script.js";
import { isScript } from "../paths.js";
import { findCloser } from "../source/calls.js";
import { findLine, findMatches, type Source } from "../source/source.js";
import { describeNextFile, findNextRoot, listNextFiles, type NextFile } from "./next-files.js";

/** A call, an attribute or a key, and then a string that starts with a slash. */
const URL_USE = /(?<![\w$])([\w$]+)(\(\s*|=\{?|: )(["'`])(\/[^"'`\n]*)\3( ?\+)?/g;
const ROUTER_METHODS = ["push", "replace", "prefetch"];
const RECEIVER_LENGTH = 12;
const NAVIGATING = [...ROUTER_METHODS, "href", "redirect", "permanentRedirect", "pathname"];
const FETCHING = ["fetch", "useSWR", "axios", "EventSource", "action"];
const METHODS = ["get", "post", "put", "patch", "delete"];
/** Stands for a part of a URL that is computed. */
const COMPUTED = "\0";

interface UrlUse {
  readonly line: number;
  readonly segments: readonly string[];
  readonly method?: string;
  /** The function, attribute or key that takes it. */
  readonly word: string;
}

/** A page or an endpoint, and the code that links to it or fetches it. */
export const nextRoutes: Convention = {
  async listSources(code, { path }) {
    const root = await findNextRoot(code, path);
    if (root === undefined) return [];
    const own = describeNextFile(root, path);
    const fixed = own && own.role !== "layout" ? own.segments.filter(isStatic) : [];
    // A client may add the "api" itself.
    const words = fixed[0] === "api" && fixed.length > 1 ? fixed.slice(1) : fixed;
    return [path, ...(words.length > 0 ? code.listFilesWithAll(...words).filter(isScript) : [])];
  },

  async readEdges(code, path, subject) {
    const root = await findNextRoot(code, path);
    const source = await code.readSource(path);
    const uses = findMatches(source, URL_USE).flatMap((match) => readUrlUse(source, match) ?? []);
    if (root === undefined || uses.length === 0) return [];

    const routes = listNextFiles(code, root).filter(({ role }) => role !== "layout");
    const edges: Edge[] = [];
    for (const use of uses) {
      const route = findUsedRoute(code, routes, use);
      if (!route) continue;
      if (subject.path !== path && subject.path !== route.path) continue;
      const to = await findHandler(code, route, use.method);
      edges.push({ from: { path, line: use.line, relation: "route" }, to });
    }
    return edges;
  },
};

function readUrlUse(source: Source, match: RegExpExecArray): UrlUse | undefined {
  const { 0: whole, 1: word = "", 2: mark = "", 4: url = "", 5: plus, index } = match;
  if (![...NAVIGATING, ...FETCHING, ...METHODS].includes(word) || url.startsWith("//")) return undefined;
  const call = mark.startsWith("(") ? source.code.slice(index, findCloser(source, index + word.length)) : "";
  // An array has a `push` too, and a string a `replace`.
  const receiver = source.mask.slice(Math.max(index - RECEIVER_LENGTH, 0), index);
  if (ROUTER_METHODS.includes(word) && !/(?:router|location|history)(?:\(\))?\.$|[^.]$/i.test(receiver))
    return undefined;

  const filled = url.replace(/\$\{[^{}]*\}/g, COMPUTED) + (plus ? COMPUTED : "");
  const segments = (filled.split(/[?#]/, 1)[0] ?? "").split("/").filter(Boolean);
  return { line: findLine(source, index + whole.length), segments, method: readMethod(word, call), word };
}

function findUsedRoute(code: CodeReader, routes: readonly NextFile[], use: UrlUse): NextFile | undefined {
  const route = findRoute(routes, use.segments);
  if (NAVIGATING.includes(use.word) || route?.role === "endpoint") return route;
  if (!METHODS.includes(use.word)) return undefined;
  // A client's `get("/users")` is not the page of that name: the client has a base URL.
  const endpoint = findRoute(routes, ["api", ...use.segments]);
  if (!endpoint?.segments.slice(1).some(isStatic)) return undefined;
  return code.definitionsOf(endpoint.path).some(({ name }) => name === use.method) ? endpoint : undefined;
}

function readMethod(word: string, call: string): string | undefined {
  if (METHODS.includes(word)) return word.toUpperCase();
  const written = /\bmethod: ["'`](\w+)/.exec(call)?.[1];
  if (written) return written.toUpperCase();
  const mayHideMethod = word === "action" || /\bmethod\b|\.\.\.|["'`], ?\w/.test(call);
  return mayHideMethod ? undefined : "GET";
}

function isStatic(segment: string): boolean {
  return !segment.startsWith("[");
}

/** A fixed segment wins over a dynamic one, and that over a catch-all. One of only parameters would match too much. */
function findRoute(routes: readonly NextFile[], url: readonly string[]): NextFile | undefined {
  const rankSegment = (segment: string) => (isStatic(segment) ? "0" : segment.includes("...") ? "2" : "1");
  const rank = ({ segments, path }: NextFile) =>
    segments.map(rankSegment).join("") + (path.includes("/@") ? "!" : "");
  const matching = routes.filter(({ segments }) => segments.some(isStatic) && matchesUrl(segments, url));
  const best = matching.map(rank).sort()[0];
  const [route, rival] = matching.filter((candidate) => rank(candidate) === best);
  return rival ? undefined : route;
}

function matchesUrl(segments: readonly string[], url: readonly string[]): boolean {
  for (const [index, segment] of segments.entries()) {
    if (segment.startsWith("[[...")) return true;
    if (index >= url.length) return false;
    if (segment.startsWith("[...")) return true;
    if (isStatic(segment) && segment !== url[index]) return false;
  }
  return segments.length === url.length;
}

async function findHandler(code: CodeReader, { path }: NextFile, method: string | undefined): Promise<End> {
  const definition = code.definitionsOf(path).find(({ name, depth }) => depth === 0 && name === method);
  if (definition) return createDefinitionEnd({ path, definition }, "handler");
  return { path, line: (await findDefaultExport(code, path)).line, relation: "handler" };
}
