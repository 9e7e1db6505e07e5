import { matchAny } from "@gromit/text/internal";
import { createAliasExpander } from "../names/elixir.js";
import { findLine, type Source } from "../source/source.js";
import { selectActions } from "./actions.js";

export interface PhoenixRoute {
  readonly line: number;
  /** By its whole name. */
  readonly module: string;
  /** The functions that handle it. */
  readonly actions: readonly string[];
}

const RESOURCE_ACTIONS = ["index", "new", "create", "show", "edit", "update", "delete"];
/** What Phoenix calls where a route names no function. */
const CALLBACKS = new Map([
  ["live", ["mount", "handle_params"]],
  ["forward", ["call"]],
]);
const KEYWORD = matchAny(
  [
    /(?<![\w.:])(?:do|fn|end)\b(?!:)/,
    /^[ \t]*(scope|resources|live|forward|match)(?=[ (])/,
    /^[ \t]*(get|post|put|patch|delete|options|head)(?=[ (])/,
  ],
  "gm",
);
const MAX_ARGUMENTS_LENGTH = 1000;
const MODULE = /(?:[ (,]|\balias: )([A-Z][\w.]*)(?:,\s*:(\w+))?/;

export function readPhoenixRoutes(source: Source): PhoenixRoute[] {
  const expandAlias = createAliasExpander(source);
  const routes: PhoenixRoute[] = [];
  /** For each open block, the module from which the names in it start. */
  const prefixes: string[] = [];
  let pending: string | undefined;

  for (const { 0: word, 1: macro, 2: verb, index } of source.mask.matchAll(KEYWORD)) {
    const [callee, outer = ""] = [macro ?? verb, prefixes.at(-1)];
    if (callee === undefined) {
      if (word === "end") prefixes.pop();
      else prefixes.push(pending ?? outer);
      pending = undefined;
      continue;
    }
    const written = readArguments(source, index + word.length);
    const [, name, action] = MODULE.exec(written) ?? [];
    const parts = [written.includes("alias: false") ? "" : outer, name && expandAlias(name)];
    const module = parts.filter(Boolean).join(".");
    if (callee === "scope") pending = module;
    else if (name) {
      const line = findLine(source, index + word.length);
      routes.push({ line, module, actions: CALLBACKS.get(callee) ?? listActions(callee, written, action) });
    }
  }
  return routes;
}

/** They go on to the next line after a comma or an opening bracket. */
function readArguments({ mask }: Source, start: number): string {
  const lines = mask.slice(start, start + MAX_ARGUMENTS_LENGTH).split("\n");
  const last = lines.findIndex((line) => !/[,([]$/.test(line.trimEnd()));
  return lines.slice(0, last === -1 ? undefined : last + 1).join(" ");
}

function listActions(callee: string, written: string, action: string | undefined): string[] {
  if (callee !== "resources") return action ? [action] : [];
  const readList = (option: string) => {
    const list = new RegExp(`\\b${option}: (?:~w)?[[(]([^\\])]*)`).exec(written)?.[1];
    return list === undefined ? undefined : (list.match(/\w+/g) ?? []);
  };
  const all = written.includes("singleton: true") ? RESOURCE_ACTIONS.slice(1) : RESOURCE_ACTIONS;
  return selectActions(all, readList("only"), readList("except"));
}
