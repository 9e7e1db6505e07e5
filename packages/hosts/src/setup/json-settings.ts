import { isDeepStrictEqual } from "node:util";
import { findLineNumber } from "@gromit/text/internal";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { asFields, type Fields } from "../protocol/fields.js";
import { SERVER_NAME } from "./entries.js";
import { isOurCommand } from "./hook-command.js";

const LINE_END_COMMENT = /^[ \t]*(?:\/\/.*|\/\*.*?\*\/)/;

/** Comments and trailing commas are allowed, and kept. Throws the reason if it can't be read. */
export function readJson(text: string): Fields {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [error] = errors;
  if (error)
    throw new Error(`line ${findLineNumber(text, error.offset)}: ${printParseErrorCode(error.error)}`);
  const isObject = (each: unknown) => asFields(each) === each && !Array.isArray(each);
  if (![value, value.hooks ?? {}, value.mcpServers ?? {}, value.mcp ?? {}].every(isObject))
    throw new Error("it, its hooks or its list of servers is not an object");
  // The parser's objects have no prototype, and so would equal no others.
  return JSON.parse(JSON.stringify(value));
}

/** Puts `wanted` in the place of Gromit's hooks. Those that are right already aren't touched. */
export function withHooks(text: string, wanted: Readonly<Record<string, readonly object[]>>): string {
  let edited = text;
  const present = asFields(readJson(text).hooks);
  for (const event of new Set([...Object.keys(present), ...Object.keys(wanted)])) {
    const [list = [], entries = []] = [present[event] ?? [], wanted[event]];
    if (!Array.isArray(list)) {
      if (entries.length > 0) throw new Error(`hooks.${event} is not a list`);
      continue;
    }
    const ours = list.flatMap((item, at) =>
      placesOfOurs(item).map((place) => ["hooks", event, at, ...place]),
    );
    if (
      isDeepStrictEqual(
        list.filter((item) => placesOfOurs(item).length > 0),
        entries,
      )
    )
      continue;
    for (const path of ours.reverse()) edited = remove(edited, path);
    for (const entry of entries) edited = set(edited, ["hooks", event, -1], entry);
    edited = withoutEmpty(edited, ["hooks", event]);
  }
  return edited === text ? text : withoutEmpty(edited, ["hooks"]);
}

/** Keys that the user added to the server's entry stay. */
export function withServer(text: string, server: object | undefined, key = "mcpServers"): string {
  const present = asFields(readJson(text)[key])[SERVER_NAME];
  const merged = server && mergeServer(present, server);
  return isDeepStrictEqual(present, merged)
    ? text
    : withoutEmpty(set(text, [key, SERVER_NAME], merged), [key]);
}

export function mergeServer(present: unknown, server: object): Fields {
  const key = Array.isArray(asFields(server).command) ? "environment" : "env";
  const { [key]: old, ...rest } = asFields(present);
  // An old workspace mustn't stay, or the server would use another than the hooks.
  const { GROMIT_HOME: _, ...theirs } = asFields(old);
  const env = { ...theirs, ...asFields(asFields(server)[key]) };
  return { ...rest, ...server, ...(Object.keys(env).length > 0 && { [key]: env }) };
}

export function withDefaults(text: string, defaults: object = {}): string {
  const missing = Object.entries(defaults).filter(([key]) => !(key in readJson(text)));
  return missing.reduce((edited, [key, value]) => set(edited, [key], value), text);
}

export function findOurCommands(text: string): string[] {
  const items = Object.values(asFields(readJson(text).hooks))
    .flat()
    .map(asFields);
  return [...items, ...items.flatMap(({ hooks }) => hooks ?? []).map(asFields)]
    .map(({ command }) => command)
    .filter(isOurCommand)
    .map(String);
}

/** Within an item of an event's list: the item itself, or those of its hooks that are ours if it has others too. */
function placesOfOurs(item: unknown): JSONPath[] {
  const { command, hooks } = asFields(item);
  if (!Array.isArray(hooks)) return isOurCommand(command) ? [[]] : [];
  const places = hooks.flatMap((hook, at) => (isOurCommand(asFields(hook).command) ? [["hooks", at]] : []));
  return places.length > 0 && places.length === hooks.length ? [[]] : places;
}

/** One that holds a comment isn't empty. */
function withoutEmpty(text: string, path: readonly string[]): string {
  const node = findNode(text, [...path]);
  const isEmpty = node && /^[[{]\s*[\]}]$/.test(text.slice(node.offset, node.offset + node.length));
  return isEmpty ? remove(text, [...path]) : text;
}

function findNode(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text);
  return root && findNodeAtLocation(root, path);
}

/** The parser's own removal takes neighbouring comments with it, and spoils a file that is on one line. */
function remove(text: string, path: JSONPath): string {
  const value = findNode(text, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  if (!node) return text;
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const scanner = createScanner(text, true);
  const commaAfter = ({ offset, length }: Node) => {
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === ","
      ? [{ offset: scanner.getTokenOffset(), length: 1, content: "" }]
      : [];
  };
  const end = node.offset + node.length;
  const start = /^,?\n/.test(text.slice(end, end + 2))
    ? text.slice(0, node.offset).trimEnd().length
    : node.offset;
  const [comma] = [...commaAfter(node), ...(previous ? commaAfter(previous) : [])];
  return applyEdits(text, [{ offset: start, length: end - start, content: "" }, ...(comma ? [comma] : [])]);
}

function set(text: string, path: JSONPath, value: unknown): string {
  if (value === undefined) return remove(text, path);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = {
    insertSpaces: indent[0] === " ",
    tabSize: indent[0] === " " ? indent.length : 4,
    eol: "\n",
  };
  const edit = (source: string) => applyEdits(source, modify(source, path, value, { formattingOptions }));
  return findNode(text, path) ? edit(text) : keepLastComment(text, path, edit);
}

/** The parser adds an entry between the last one and a comment on that one's line. So that is lifted out meanwhile. */
function keepLastComment(text: string, path: JSONPath, addEntry: (text: string) => string): string {
  const parents = path.map((_, length) => path.slice(0, length));
  const parent = parents.findLast((each) => findNode(text, each)) ?? [];
  const index = (findNode(text, parent)?.children?.length ?? 0) - 1;
  function findEntryEnd(source: string): number {
    const { offset = 0, length = 0 } = findNode(source, parent)?.children?.[index] ?? {};
    return offset + length + Number(source[offset + length] === ",");
  }

  const end = findEntryEnd(text);
  const [comment] = (index >= 0 && LINE_END_COMMENT.exec(text.slice(end))) || [];
  if (!comment) return addEntry(text);
  const added = addEntry(text.slice(0, end) + text.slice(end + comment.length));
  return added.slice(0, findEntryEnd(added)) + comment + added.slice(findEntryEnd(added));
}
