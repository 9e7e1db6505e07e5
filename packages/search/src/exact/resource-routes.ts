// Rails, Laravel and Phoenix declare all of a resource's routes in one line, and a convention names their handlers.
import { getFileName, getFolder } from "@gromit/text/internal";
import type { RequestedUrl } from "../query/literals.js";
import { type ExactSources, listParts, type ScoredLine } from "./holders.js";
import { type Action, readDeclarations } from "./resource-declarations.js";
import { measureFit, parseRoute } from "./route-pattern.js";

interface Framework {
  /** The name of a controller's file. Its group is the resource, in either number. */
  readonly controller: RegExp;
  readonly routesFile: RegExp;
  /** The actions whose names differ among them, and aren't in the URL. */
  readonly add: string;
  readonly remove: string;
}

const FRAMEWORKS: readonly Framework[] = [
  {
    controller: /^(\w+)_controller\.rb$/,
    routesFile: /(?:^|\/)config\/routes(?:\/\w+)?\.rb$/,
    add: "create",
    remove: "destroy",
  },
  {
    controller: /^(\w+)Controller\.php$/,
    routesFile: /(?:^|\/)routes\/[\w/-]{1,80}\.php$/,
    add: "store",
    remove: "destroy",
  },
  {
    controller: /^(\w+)_controller\.ex$/,
    routesFile: /(?:^|\/)router\.ex$/,
    add: "create",
    remove: "delete",
  },
];

const ACTION = /^\s*(?:def|public function) (\w+)/;
const END_OF_ACTIONS = /^\s*(?:private|protected)\s*$/;
/** The folders below this one are the names before a resource's in its URL. */
const CONTROLLERS_FOLDER = /^.*\bcontrollers\b/i;
/** For each of a controller's folders that the URL lacks. A `scope` may have put it there. */
const OTHER_FOLDER_COST = 0.5;

/** The actions that answer a URL, each with how well its route fits. */
export async function findResourceActions(sources: ExactSources, url: RequestedUrl): Promise<ScoredLine[]> {
  const segments = url.segments.map((name) => name.replace(/\.(?:json|xml|html)$/, ""));
  const found: ScoredLine[] = [];
  // After a resource's name come an id and an action, at most.
  for (let at = Math.max(0, segments.length - 3); at < segments.length; at++) {
    const [name = "", ...rest] = segments.slice(at);
    for (const { file, path, framework } of listControllers(sources, name)) {
      const routes = await readDeclarations(sources, framework.routesFile, name);
      if (!routes.mayHavePrefix(segments.slice(0, at))) continue;
      const routed = listActions(framework, url.method, rest).filter(routes.hasAction);
      const action = findAction(await sources.readLines(file), routed);
      if (!action) continue;
      const text = ["", name, ...action.rest].join("/");
      const score =
        measureFit(parseRoute(text), [name, ...rest]) + measureFolders(path, segments.slice(0, at));
      found.push({ file, line: action.line, text, score });
    }
  }
  return found;
}

function listControllers({ context: { corpus, isInside }, isSearched, getPath }: ExactSources, name: string) {
  const terms = listParts(name);
  const controllers: { file: number; path: string; framework: Framework }[] = [];
  corpus.visitPaths(terms[0] ?? "", (file) => {
    if (!isSearched(file) || !isInside(file)) return;
    const path = getPath(file);
    for (const framework of FRAMEWORKS) {
      const resource = framework.controller.exec(getFileName(path))?.[1];
      if (resource && listParts(resource).join() === terms.join())
        controllers.push({ file, path, framework });
    }
  });
  return controllers;
}

/** Those that a request may mean, likeliest first. */
function listActions(framework: Framework, method = "GET", [first, second]: readonly string[]): Action[] {
  const ofOne = { GET: "show", PUT: "update", PATCH: "update", DELETE: framework.remove }[method];
  const toActions = (names: readonly (string | undefined)[], rest: readonly string[]) =>
    names.flatMap((name) => (name ? [{ name: name.replaceAll("-", "_"), rest }] : []));

  if (second !== undefined) return toActions([second], [":id", second]);
  if (first !== undefined) return [...toActions([first], [first]), ...toActions([ofOne], [":id"])];
  const ofAll = toActions([{ GET: "index", POST: framework.add }[method]], []);
  return [...ofAll, ...toActions([ofOne], []).map((action) => ({ ...action, isOfOnlyOne: true }))];
}

function findAction(lines: readonly string[], actions: readonly Action[]) {
  const end = lines.findIndex((line) => END_OF_ACTIONS.test(line));
  const defined = lines.slice(0, end === -1 ? undefined : end).map((line) => ACTION.exec(line)?.[1]);
  const action = actions.find(({ name }) => defined.includes(name));
  return action && { ...action, line: defined.indexOf(action.name) + 1 };
}

/** `admin/users_controller.rb` answers `/admin/users`, and the one beside `admin` answers `/users`. */
function measureFolders(path: string, prefix: readonly string[]): number {
  const folders = getFolder(path).replace(CONTROLLERS_FOLDER, "").toLowerCase().split("/").filter(Boolean);
  const named = folders.filter((folder) => prefix.includes(folder));
  return measureFit(parseRoute(named.join("/")), named) - OTHER_FOLDER_COST * (folders.length - named.length);
}
