// Django REST framework registers a class for all of a resource's routes, and a convention names its methods.
import type { RequestedUrl } from "../query/literals.js";
import { findDefiners } from "../signals/words.js";
import { type ExactSources, listLikelyHolders, listParts, type ScoredLine } from "./holders.js";
import { mayBePrefix } from "./resource-declarations.js";
import { isValue, measureFit, parseRoute } from "./route-pattern.js";
import { isComment } from "./source-lines.js";

/** Its groups are the resource's route and the class. */
const REGISTRATION =
  /\.register\(\s*(?:prefix=)?r?["']\/?([\w/-]{1,100}?)\/?["'],\s*(?:viewset=)?(?:\w+\.){0,5}(\w+)/g;
const METHOD = /^\s+(?:async )?def (\w+)/;
const EXTRA_ACTION = /^\s+@(?:\w+\.)?action\(/;
const OWN_PATH = /\burl_path=r?["']([^"']{1,100})["']/;
/** By request: the method that answers it, and the framework's classes that have that. */
const USUAL_ACTIONS: Readonly<Record<string, { name: string; givenBy: RegExp }>> = {
  "GET all": { name: "list", givenBy: /ModelViewSet|ListModelMixin/ },
  "GET one": { name: "retrieve", givenBy: /ModelViewSet|RetrieveModelMixin/ },
  "POST all": { name: "create", givenBy: /^ModelViewSet|CreateModelMixin/ },
  "PUT one": { name: "update", givenBy: /^ModelViewSet|UpdateModelMixin/ },
  "PATCH one": { name: "partial_update", givenBy: /^ModelViewSet|UpdateModelMixin/ },
  "DELETE one": { name: "destroy", givenBy: /^ModelViewSet|DestroyModelMixin/ },
};
const MAX_ROUTES_FILES = 8;
const MAX_CLASSES = 8;

interface ViewSet {
  readonly file: number;
  readonly line: number;
  readonly bases: readonly string[];
  readonly methods: readonly Method[];
}

interface Method {
  readonly file: number;
  readonly line: number;
  readonly name: string;
  /** Its route after the resource's, if `@action` gives it one. */
  readonly route?: string;
}

/** The method that answers a URL, or its class where it leaves that to the framework. */
export async function findViewSetActions(sources: ExactSources, url: RequestedUrl): Promise<ScoredLine[]> {
  const found: ScoredLine[] = [];
  // After a resource's name come an id and an action, at most.
  for (let at = Math.max(0, url.segments.length - 3); at < url.segments.length; at++) {
    const [name = "", ...rest] = url.segments.slice(at);
    for (const className of await listRegistered(sources, name, url.segments.slice(0, at))) {
      const action = findAction(await readWithBases(sources, className), url.method, rest);
      if (!action) continue;
      const text = `/${name}/${action.route}`.replace(/\/$/, "");
      const score = measureFit(parseRoute(text), [name, ...rest]);
      found.push({ file: action.file, line: action.line, text, score });
    }
  }
  return found;
}

async function listRegistered(sources: ExactSources, resource: string, prefix: readonly string[]) {
  const terms = [...listParts(resource), ...listParts("register router")];
  const isSearched = (file: number) => sources.isSearched(file) && sources.getPath(file).endsWith(".py");
  const files = listLikelyHolders(
    { ...sources, isSearched },
    { terms, least: terms.length, limit: MAX_ROUTES_FILES },
  );
  const classNames = new Set<string>();
  for (const file of files) {
    const code = (await sources.readLines(file)).filter((line) => !isComment(line)).join("\n");
    if (!mayBePrefix(prefix, (name) => code.includes(name))) continue;
    for (const [, route = "", className = ""] of code.matchAll(REGISTRATION))
      if (`/${[...prefix, resource].join("/")}`.endsWith(`/${route}`)) classNames.add(className);
  }
  return classNames;
}

/** A class, and then those of the repository that it extends. One with a namesake is left out. */
async function readWithBases(sources: ExactSources, className: string): Promise<ViewSet[]> {
  const classes: ViewSet[] = [];
  const names = new Set([className]);
  for (const name of names) {
    const [file, ...others] = findDefiners(sources.context.corpus, name).filter(sources.isSearched);
    if (file === undefined || others.length > 0 || classes.length === MAX_CLASSES) continue;
    const viewSet = readClass(file, await sources.readLines(file), name);
    if (!viewSet) continue;
    classes.push(viewSet);
    for (const base of viewSet.bases) names.add(base);
  }
  return classes;
}

function readClass(file: number, lines: readonly string[], name: string): ViewSet | undefined {
  const start = lines.findIndex(
    (line) => line.startsWith(`class ${name}(`) || line.startsWith(`class ${name}:`),
  );
  if (start === -1) return undefined;
  const end = lines.findIndex((line, at) => at > start && /^(?:class |def |async def |@)/.test(line));
  const own = lines.slice(start, end === -1 ? undefined : end);
  const [heading = ""] = own.join("\n").split(":", 1);

  const methods: Method[] = [];
  let decorators = "";
  for (const [at, line] of own.entries()) {
    if (decorators !== "" || EXTRA_ACTION.test(line)) decorators += line;
    const method = METHOD.exec(line)?.[1];
    if (!method) continue;
    const route = decorators === "" ? undefined : readRouteOfAction(decorators, method);
    methods.push({ file, line: start + at + 1, name: method, route });
    decorators = "";
  }
  return { file, line: start + 1, bases: heading.match(/\b[A-Z]\w*/g) ?? [], methods };
}

function readRouteOfAction(decorators: string, method: string): string {
  const id = decorators.includes("detail=True") ? ":id/" : "";
  return id + (OWN_PATH.exec(decorators)?.[1] ?? method);
}

function findAction(classes: readonly ViewSet[], method = "GET", rest: readonly string[]) {
  const methods = classes.flatMap((each) => each.methods);
  const extra = methods.find(({ route }) => route !== undefined && measureFit(parseRoute(route), rest) > 0);
  if (extra) return extra;

  // A plain word in the place of an id is more likely a route that is declared by itself.
  const [id, ...more] = rest;
  if (more.length > 0 || (id !== undefined && !isValue(id))) return undefined;
  const usual = USUAL_ACTIONS[`${method} ${id === undefined ? "all" : "one"}`];
  const isInherited = classes.some(({ bases }) => bases.some((base) => usual?.givenBy.test(base)));
  const place = methods.find(({ name }) => name === usual?.name) ?? (isInherited ? classes[0] : undefined);
  return place && { ...place, route: id === undefined ? "" : ":id" };
}
