import { posix } from "node:path";
import { pluralize, singularize } from "../names/inflect.js";
import type { Source } from "../source/source.js";
import { selectActions } from "./actions.js";
import { readStatements, type Statement } from "./rails-statements.js";

export interface RailsRoute {
  readonly line: number;
  /** Such as "admin/posts". */
  readonly controller?: string;
  readonly actions: readonly string[];
  /** Such as "edit_admin_post". */
  readonly names: readonly string[];
}

interface Resource {
  readonly member: string;
  readonly collection: string;
}

/** What the blocks around a statement say. */
interface RouteNesting {
  readonly module: string;
  readonly controller?: string;
  /** What the names of routes in it start with. */
  readonly prefix: readonly string[];
  readonly resource?: Resource;
  readonly on?: string;
  /** A concern's routes belong to the resources that use it. */
  readonly isConcern?: boolean;
}

const VERBS = ["get", "post", "put", "patch", "delete", "match", "root"];
const ACTIONS = ["index", "create", "new", "edit", "show", "update", "destroy"];
const TOP: RouteNesting = { module: "", prefix: [] };

export function readRailsRoutes(source: Source): RailsRoute[] {
  const routes: RailsRoute[] = [];
  const scopes: RouteNesting[] = [];
  for (const statement of readStatements(source)) {
    const scope = scopes.at(-1) ?? TOP;
    if (statement.keyword === "end") scopes.pop();
    else if (statement.opensBlock) scopes.push(enterBlock(scope, statement));
    if (scope.isConcern) continue;
    if (VERBS.includes(statement.keyword)) routes.push(readVerb(scope, statement));
    if (isResource(statement))
      routes.push(...statement.names.map((name) => readResource(scope, statement, name)));
  }
  return routes;
}

function isResource({ keyword }: Statement): boolean {
  return keyword === "resources" || keyword === "resource";
}

function getOption({ options }: Statement, key: string): string | undefined {
  return options.get(key)?.[0];
}

function joinModule(module: string, name = ""): string {
  return name.startsWith("/") ? name.slice(1) : posix.join(module, name);
}

function joinName(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("_");
}

function enterBlock(scope: RouteNesting, statement: Statement): RouteNesting {
  const { keyword, names } = statement;
  if (isResource(statement)) return enterResource(scope, statement, names[0] ?? "");
  if (keyword === "member" || keyword === "collection") return { ...scope, on: keyword };
  if (keyword === "concern") return { ...scope, isConcern: true };
  if (keyword === "controller") return { ...scope, controller: names[0] };
  if (keyword !== "namespace" && keyword !== "scope") return scope;

  const namespace = keyword === "namespace" ? names[0] : undefined;
  const module = joinModule(scope.module, getOption(statement, "module") ?? namespace);
  const controller = getOption(statement, "controller") ?? scope.controller;
  const as = getOption(statement, "as") ?? namespace;
  if (!as) return { ...scope, module, controller };
  return { module, controller, prefix: [...scope.prefix, scope.resource?.member ?? "", as] };
}

function enterResource(
  scope: RouteNesting,
  statement: Statement,
  name: string,
): RouteNesting & { controller: string; resource: Resource } {
  const isPlural = statement.keyword === "resources";
  const collection = getOption(statement, "as") ?? name;
  return {
    module: joinModule(scope.module, getOption(statement, "module")),
    controller: getOption(statement, "controller") ?? (isPlural ? name : pluralize(name)),
    prefix: [...scope.prefix, scope.resource?.member ?? ""],
    resource: { collection, member: isPlural ? singularize(collection) : collection },
    // A singular resource has no id, so a route in it is on its one member.
    on: isPlural ? undefined : "member",
  };
}

function readResource(outer: RouteNesting, statement: Statement, name: string): RailsRoute {
  const { module, controller, prefix, resource } = enterResource(outer, statement, name);
  const isPlural = statement.keyword === "resources";
  const all = isPlural ? ACTIONS : ACTIONS.slice(1);
  const actions = selectActions(all, statement.options.get("only"), statement.options.get("except"));
  const indexSuffix = isPlural && resource.collection === resource.member ? "index" : "";
  const names = actions.map((action) => {
    if (action === "index" || action === "create")
      return joinName(...prefix, resource.collection, indexSuffix);
    return joinName(action === "new" || action === "edit" ? action : "", ...prefix, resource.member);
  });
  return {
    line: statement.line,
    controller: joinModule(module, controller),
    actions,
    names: [...new Set(names)],
  };
}

function readVerb(scope: RouteNesting, statement: Statement): RailsRoute {
  const isRoot = statement.keyword === "root";
  const [path = ""] = statement.names;
  const plainPath = /^[\w/-]+$/.test(path) ? path.replace(/^\//, "").replaceAll("-", "_") : undefined;
  const name = getOption(statement, "as") ?? (isRoot ? "root" : plainPath?.replaceAll("/", "_"));
  const names = name ? [nameRoute(scope, getOption(statement, "on") ?? scope.on, name)] : [];
  const target = readTarget(scope, statement, isRoot ? path : plainPath);
  if (!target) return { line: statement.line, actions: [], names };
  const module = joinModule(scope.module, getOption(statement, "module"));
  return {
    line: statement.line,
    controller: joinModule(module, target.controller),
    actions: [target.action],
    names,
  };
}

function readTarget(
  scope: RouteNesting,
  statement: Statement,
  path = "",
): { controller: string; action: string } | undefined {
  // A redirect or a Rack application has a `to` with no action.
  const to = statement.options.has("to") ? (getOption(statement, "to") ?? "") : undefined;
  if (to !== undefined && !to.includes("#")) return undefined;
  const isShorthand = to === undefined && !statement.options.has("action");
  const [named, action] = (to ?? (isShorthand ? path.replace(/\/(?=\w+$)/, "#") : "")).split("#");
  const controller = (action ? named : undefined) || (getOption(statement, "controller") ?? scope.controller);
  const chosen = action ?? getOption(statement, "action") ?? path;
  // With no controller, the namespace's name is taken for one.
  return chosen && (controller || scope.module)
    ? { controller: controller ?? "", action: chosen }
    : undefined;
}

function nameRoute({ prefix, resource }: RouteNesting, on: string | undefined, name: string): string {
  if (on === "member") return joinName(name, ...prefix, resource?.member);
  if (on === "collection") return joinName(name, ...prefix, resource?.collection);
  return joinName(...prefix, resource?.member, name);
}
