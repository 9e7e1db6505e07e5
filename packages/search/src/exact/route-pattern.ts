import { matchAny } from "@gromit/text/internal";

/** What a route has between two slashes. */
export interface RouteSegment {
  /** The text around its parameters, so one text if it has none. */
  readonly fixed: readonly string[];
  readonly isNumber: boolean;
  readonly isOptional: boolean;
  /** It takes the rest of the path. */
  readonly isRest: boolean;
}

/** As Express, OpenAPI, Flask, Next.js, Remix and others write one. */
const PARAMETER = matchAny([
  /[:$*]\w{1,40}\??|^[$*]$/,
  /\{[^{}]{0,80}\}|<[^<>]{1,80}>|\[\[?[^[\]]{1,80}\]\]?/,
]);
const NUMBER = /<int:|:(?:int|long)\}|\\d|\[0-9\]/;
const OPTIONAL = /\?\}?$|^\[\[/;
const REST = /^(?:\*|\$$|\[\[?\.\.\.|\{\*|<path:)|(?:\.\.\.|:path|=\*\*)\}$/;
/** A group in a regular expression, as in Django's `re_path`. */
const GROUP = /\(\?P?<\w{1,40}>[^()]{1,80}\)|\([\\[.][^()]{1,80}\)/g;
/** As Rails writes one: `/posts/:id(/:slug)(.:format)`. */
const OPTIONAL_GROUP = /\(([/.]?)(:\w{1,40})\)/g;
const MAX_SEGMENTS = 12;

/** How well a segment fits. A fixed name says most, and a catch-all nothing. */
const FIT = { fixed: 3, partlyFixed: 2, parameter: 1, rest: 0 };

export function parseRoute(route: string): RouteSegment[] {
  const isExpression = route.startsWith("^");
  const segments = (isExpression ? route.slice(1).replace(/\/?\??\$$/, "") : route)
    .replace(OPTIONAL_GROUP, (_, sign: string, name: string) => (sign === "." ? "" : `/${name}?`))
    .replace(GROUP, (group) => (NUMBER.test(group) ? "<int:group>" : "<group>"))
    .split("/")
    .filter(Boolean);
  return (segments.length > MAX_SEGMENTS ? [] : segments).map((segment) => ({
    fixed: segment.split(PARAMETER),
    isNumber: NUMBER.test(segment),
    isOptional: OPTIONAL.test(segment),
    isRest: REST.test(segment),
  }));
}

/** An id, or what a task writes in its place. */
export function isValue(name: string): boolean {
  return /^[\d:{<[]|^[\da-f-]{8,}$/.test(name);
}

export function countFixed(route: readonly RouteSegment[]): number {
  return route.filter(({ fixed }) => fixed.length === 1).length;
}

/** How well a route fits all of a URL's path, or -Infinity if it doesn't. */
export function measureFit(route: readonly RouteSegment[], url: readonly string[]): number {
  const [segment, ...later] = route;
  const [name, ...laterNames] = url;
  if (!segment) return name === undefined ? 0 : Number.NEGATIVE_INFINITY;
  const without = segment.isOptional ? measureFit(later, url) : Number.NEGATIVE_INFINITY;
  if (name === undefined) return without;
  if (segment.isRest && later.length === 0) return FIT.rest;
  const fit = measureSegmentFit(segment, name);
  return fit === undefined ? without : Math.max(without, fit + measureFit(later, laterNames));
}

function measureSegmentFit({ fixed, isNumber }: RouteSegment, name: string): number | undefined {
  const [start = "", end = ""] = [fixed[0], fixed.at(-1)];
  if (fixed.length === 1) return start === name ? FIT.fixed : undefined;
  if (name.length <= start.length + end.length || !name.startsWith(start) || !name.endsWith(end))
    return undefined;
  // A task may itself write `:id` or `{id}`.
  if (isNumber && !/\d|^[:{<[]/.test(name)) return undefined;
  return start || end ? FIT.partlyFixed : FIT.parameter;
}
