import { expandPhpName, readPhpAliases } from "../names/php.js";
import { type Call, findCalls, readChain } from "../source/calls.js";
import { findLine, listStrings, readString, type Source } from "../source/source.js";
import { selectActions } from "./actions.js";

export interface LaravelRoute {
  readonly start_line: number;
  readonly end_line: number;
  /** The class's name, as fully as the file gives it. */
  readonly controller?: string;
  readonly actions: readonly string[];
  readonly names: readonly string[];
}

interface Group {
  readonly end: number;
  readonly prefix: string;
  readonly namespace: string;
  readonly controller?: string;
}

/** Where each kind of route takes its handler. */
const HANDLER_POSITIONS = new Map([
  ...["get", "post", "put", "patch", "delete", "options", "any"].map((verb) => [verb, 1] as const),
  ["match", 2],
  ["fallback", 0],
]);
const RESOURCE_ACTIONS = new Map([
  ["resource", ["index", "create", "store", "show", "edit", "update", "destroy"]],
  ["apiResource", ["index", "store", "show", "update", "destroy"]],
  ["singleton", ["show", "edit", "update"]],
]);
const TOP: Group = { end: Number.POSITIVE_INFINITY, prefix: "", namespace: "" };

export function readLaravelRoutes(source: Source): LaravelRoute[] {
  const aliases = readPhpAliases(source);
  const readClass = (text = "") => {
    const name = /(?<![\w\\])([\w\\]+)::class/.exec(text)?.[1];
    return name && expandPhpName(aliases, name);
  };
  const groups: Group[] = [];
  const routes: LaravelRoute[] = [];
  for (const first of findCalls(source, /(?:\bRoute::|\$router->)(\w+)\(/g)) {
    while ((groups.at(-1) ?? TOP).end <= first.start) groups.pop();
    const group = groups.at(-1) ?? TOP;
    const chain = readChain(source, first);
    const end = chain.at(-1)?.end ?? first.end;
    if (chain.some(({ name }) => name === "group")) {
      const namespace = readSetting(chain, "namespace");
      groups.push({
        end,
        prefix: group.prefix + (readSetting(chain, "as") ?? readSetting(chain, "name") ?? ""),
        namespace: namespace ? `${group.namespace}${namespace}\\` : group.namespace,
        controller: readClass(findCall(chain, "controller")?.args[0]?.text) ?? group.controller,
      });
    } else {
      const route = readResource(chain, group, readClass) ?? readVerb(chain, group, readClass);
      routes.push({ start_line: first.line, end_line: findLine(source, end - 1), ...route });
    }
  }
  return routes;
}

type Route = Omit<LaravelRoute, "start_line" | "end_line">;
type ReadClass = (text: string | undefined) => string | undefined;

function readVerb(chain: readonly Call[], group: Group, readClass: ReadClass): Route {
  const name = readSetting(chain, "name") ?? readSetting(chain, "as");
  const names = name ? [group.prefix + name] : [];
  const verb = chain.find((call) => HANDLER_POSITIONS.has(call.name));
  const handler = verb?.args[HANDLER_POSITIONS.get(verb.name) ?? 1]?.text ?? "";
  if (/^(?:static|function|fn)\b/.test(handler)) return { actions: [], names };

  const strings = listStrings(handler);
  const [written, method] = strings.find((text) => text.includes("@"))?.split("@") ?? [];
  if (written && method) return { controller: qualify(group, written), actions: [method], names };
  const controller = readClass(handler);
  if (controller) return { controller, actions: [strings[0] ?? "__invoke"], names };
  const action = readString(handler);
  return { controller: group.controller, actions: action ? [action] : [], names };
}

function readResource(chain: readonly Call[], group: Group, readClass: ReadClass): Route | undefined {
  const call = chain.find(({ name }) => RESOURCE_ACTIONS.has(name));
  if (!call) return undefined;
  const [uri, handler] = call.args;
  const all = RESOURCE_ACTIONS.get(call.name) ?? [];
  const actions = selectActions(all, readList(chain, "only"), readList(chain, "except"));
  const controller = readClass(handler?.text) ?? qualify(group, readString(handler?.text) ?? "");
  // A list of new names isn't read, and then none is given.
  const base = readString((findCall(chain, "names")?.args[0] ?? uri)?.text)
    ?.split("/")
    .at(-1);
  return {
    controller,
    actions,
    names: base ? actions.map((action) => `${group.prefix}${base}.${action}`) : [],
  };
}

function qualify(group: Group, name: string): string {
  return (name.startsWith("\\") ? name : group.namespace + name).replaceAll("\\\\", "\\");
}

function findCall(chain: readonly Call[], name: string): Call | undefined {
  return chain.find((call) => call.name === name);
}

function readSetting(chain: readonly Call[], key: string): string | undefined {
  return readList(chain, key)?.[0];
}

/** The strings of a setting, which is either a call, `->only([…])`, or a key, `['only' => […]]`. */
function readList(chain: readonly Call[], key: string): string[] | undefined {
  const call = findCall(chain, key);
  if (call) return call.args.flatMap(({ text }) => listStrings(text));
  const arrays = chain.flatMap(({ args }) => args).filter(({ text }) => text.startsWith("["));
  const entries = arrays.flatMap(({ text }) => [...text.matchAll(/["'](\w+)["'] ?=> ?(\[[^[\]]*|[^,\]]*)/g)]);
  const value = entries.find((entry) => entry[1] === key)?.[2];
  return value === undefined ? undefined : listStrings(value);
}
