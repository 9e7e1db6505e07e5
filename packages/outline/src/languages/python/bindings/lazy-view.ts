import type { BindingsView, Definition } from "@gromit/fact/internal";
import { matchAny } from "@gromit/text/internal";
import { BindingsBuilder } from "../../../bindings/builder.js";
import { Cursor } from "./cursor.js";
import { seeNames } from "./expressions.js";
import { type SkippedDefinition, StatementReader } from "./statements.js";
import { isInName, tokenize } from "./tokens.js";

/** Where a field may be given a value: alone, with a type, in a tuple, by a loop, or after `as`. */
const FIELD_ASSIGNMENT = matchAny(
  [
    /\b(?:self|cls)\.([\w\u00aa-\uffff]+)[ \t)\]]*(?:=(?!=)|[:,\\]|\bin\b)/,
    /\bas (?:self|cls)\.([\w\u00aa-\uffff]+)/,
  ],
  "g",
);
/** Each word takes a search of all that is unread. Past this many, it is quicker to read the rest. */
const MAX_SEARCHES = 500;

interface Reading {
  /** The definition that the text is. */
  readonly own?: Definition;
  /** The word for whose sake it is read. */
  readonly word?: string;
}

/**
 * Reads a file's own statements at once, and each class, function or call in one only when a question needs it. Most are never
 * needed, so this is quicker than decoding a stored copy of the whole. The outline says where each one ends.
 */
export function openLazily(text: string, outline: readonly Definition[]): BindingsView {
  const builder = new BindingsBuilder();
  const byStart = new Map<number, Definition>();
  for (const definition of outline)
    if (definition.kind !== "variable") byStart.set(definition.start_line, definition);
  const skippedByScope = new Map<number, SkippedDefinition[]>();
  const skippedByName = new Map<string, SkippedDefinition[]>();
  const assignersByScope = new Map<number, Map<string, SkippedDefinition[]>>();
  const unread = new Set<SkippedDefinition>();
  const [declared, written] = [new Set<string>(), new Set<string>()];

  function read(
    { text: code, line, until }: Omit<SkippedDefinition, "scope">,
    { own, word }: Reading = {},
  ): void {
    const isWhole = own !== undefined && own.kind !== "class";
    const findEnd = (start: number) =>
      isWhole || byStart.get(start) === own ? undefined : byStart.get(start)?.end_line;
    const skipsCall = isWhole ? (call: string) => word === undefined || !call.includes(word) : undefined;
    const tokens = tokenize(code, line, { findEnd, skipsCall });
    for (const skipped of readStatements(new Cursor(tokens, builder), until)) {
      unread.add(skipped);
      // What a function has skipped are calls, which declare nothing.
      if (isWhole) continue;
      const key = `${skipped.scope} ${byStart.get(skipped.line)?.name}`;
      if (!skippedByName.get(key)?.push(skipped)) skippedByName.set(key, [skipped]);
      if (!skippedByScope.get(skipped.scope)?.push(skipped)) skippedByScope.set(skipped.scope, [skipped]);
    }
  }

  function readSkipped(skipped: SkippedDefinition, word?: string): void {
    if (unread.delete(skipped))
      builder.inScope(skipped.scope, () => read(skipped, { own: byStart.get(skipped.line), word }));
  }

  /** A set's loop also visits what is added during it, and so the methods of each class that is read. */
  function readAllWith(word: string): void {
    const readsRest = written.size > MAX_SEARCHES;
    for (const skipped of unread) if (readsRest || hasWord(skipped.text, word)) readSkipped(skipped, word);
  }

  function listAssigners(scope: number, name: string): readonly SkippedDefinition[] {
    const assigners = assignersByScope.get(scope) ?? indexAssigners(skippedByScope.get(scope) ?? []);
    assignersByScope.set(scope, assigners);
    return assigners.get(name) ?? [];
  }

  read({ text, line: 1 });
  readAllWith("global");
  return {
    getScope: (index) => builder.getScope(index),
    getDeclarations(name, scope) {
      if (scope !== undefined && skippedByScope.has(scope) && !declared.has(`${scope} ${name}`)) {
        declared.add(`${scope} ${name}`);
        for (const skipped of skippedByName.get(`${scope} ${name}`) ?? []) readSkipped(skipped);
        if (scope !== 0) for (const skipped of listAssigners(scope, name)) readSkipped(skipped);
      }
      return builder.getName(name).declarations;
    },
    getName(name) {
      if (!written.has(name)) readAllWith(name);
      written.add(name);
      return builder.getName(name);
    },
  };
}

function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + 1))
    if (!isInName(text.charCodeAt(at - 1)) && !isInName(text.charCodeAt(at + word.length))) return true;
  return false;
}

function indexAssigners(methods: readonly SkippedDefinition[]): Map<string, SkippedDefinition[]> {
  const assigners = new Map<string, SkippedDefinition[]>();
  for (const method of methods) {
    for (const [, assigned, entered = ""] of method.text.matchAll(FIELD_ASSIGNMENT)) {
      const name = assigned ?? entered;
      if (!assigners.get(name)?.push(method)) assigners.set(name, [method]);
    }
  }
  return assigners;
}

/** `until` is the order at which the block around these statements ends. */
export function readStatements(cursor: Cursor, until?: number): SkippedDefinition[] {
  seeNames(cursor);
  const skipped = new StatementReader(cursor).readAll(until);
  cursor.builder.finish();
  return skipped;
}
