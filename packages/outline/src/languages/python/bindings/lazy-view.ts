import type { BindingsView, Definition } from "@gromit/fact/internal";
import { matchAny } from "@gromit/text/internal";
import { BindingsBuilder } from "../../../bindings/builder.js";
import { Cursor } from "./cursor.js";
import { seeNames } from "./expressions.js";
import { type SkippedCode, StatementReader } from "./statements.js";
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
const MAX_SEARCHES = { ofFile: 500, ofScope: 40 };
/** These make a statement assign to a name of another scope. */
const OUTER_NAMES = /\b(?:global|nonlocal) \w/;

interface Reading {
  /** The definition that the text is. */
  readonly own?: Definition;
  /** The word for whose sake it is read. */
  readonly word?: string;
}

/**
 * Reads each class, function and simple statement only when a question needs it. Most are never needed, so this
 * is quicker than decoding a stored copy of the whole. The outline says where each definition ends.
 */
export function openLazily(text: string, outline: readonly Definition[]): BindingsView {
  const builder = new BindingsBuilder();
  const hasOuterNames = OUTER_NAMES.test(text);
  const byStart = new Map<number, Definition>();
  for (const definition of outline)
    if (definition.kind !== "variable") byStart.set(definition.start_line, definition);
  const skippedByScope = new Map<number, SkippedCode[]>();
  const skippedByName = new Map<string, SkippedCode[]>();
  const assignersByScope = new Map<number, Map<string, SkippedCode[]>>();
  const statementsByScope = new Map<number, { searches: number; statements: SkippedCode[] }>();
  const unread = new Set<SkippedCode>();
  const [declared, written] = [new Set<string>(), new Set<string>()];

  function read(code: Omit<SkippedCode, "scope">, { own, word }: Reading = {}): void {
    const isWhole = own !== undefined && own.kind !== "class";
    const findEnd = (start: number) =>
      isWhole || byStart.get(start) === own ? undefined : byStart.get(start)?.end_line;
    const lacksWord = (statement: string) => word === undefined || !hasWord(statement, word);
    const skipsStatement = hasOuterNames && OUTER_NAMES.test(code.text) ? undefined : lacksWord;
    const tokens = tokenize(code.text, code.line, { findEnd, skipsStatement });
    for (const skipped of readStatements(new Cursor(tokens, builder), code)) {
      unread.add(skipped);
      const definition = isWhole ? undefined : byStart.get(skipped.line);
      if (definition) noteDefinition(skipped, definition.name);
      else noteStatement(skipped);
    }
  }

  function noteDefinition(skipped: SkippedCode, name: string): void {
    const key = `${skipped.scope} ${name}`;
    if (!skippedByName.get(key)?.push(skipped)) skippedByName.set(key, [skipped]);
    if (!skippedByScope.get(skipped.scope)?.push(skipped)) skippedByScope.set(skipped.scope, [skipped]);
  }

  function noteStatement(skipped: SkippedCode): void {
    if (!statementsByScope.get(skipped.scope)?.statements.push(skipped))
      statementsByScope.set(skipped.scope, { searches: 0, statements: [skipped] });
  }

  function readStatementsWith(word: string, scope: number): void {
    const ofScope = statementsByScope.get(scope);
    if (!ofScope) return;
    const readsRest = ++ofScope.searches > MAX_SEARCHES.ofScope;
    if (readsRest) statementsByScope.delete(scope);
    for (const skipped of ofScope.statements)
      if (readsRest || mayDeclare(skipped.text, word)) readSkipped(skipped);
  }

  function readSkipped(skipped: SkippedCode, word?: string): void {
    if (unread.delete(skipped))
      builder.inScope(skipped.scope, () => read(skipped, { own: byStart.get(skipped.line), word }));
  }

  /** A set's loop also visits what is added during it, and so the methods of each class that is read. */
  function readAllWith(word: string): void {
    const readsRest = written.size > MAX_SEARCHES.ofFile;
    for (const skipped of unread) if (readsRest || hasWord(skipped.text, word)) readSkipped(skipped, word);
  }

  function listAssigners(scope: number, name: string): readonly SkippedCode[] {
    const assigners = assignersByScope.get(scope) ?? indexAssigners(skippedByScope.get(scope) ?? []);
    assignersByScope.set(scope, assigners);
    return assigners.get(name) ?? [];
  }

  const hasSkipped = (scope: number) => skippedByScope.has(scope) || statementsByScope.has(scope);

  read({ text, line: 1 });
  if (hasOuterNames) readAllWith("global");
  return {
    getScope: (index) => builder.getScope(index),
    getDeclarations(name, scope) {
      if (scope !== undefined && hasSkipped(scope) && !declared.has(`${scope} ${name}`)) {
        declared.add(`${scope} ${name}`);
        readStatementsWith(name, scope);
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

/** `self.total()` doesn't declare `self`, though `import os.path` does `os`. */
function mayDeclare(statement: string, name: string): boolean {
  return hasWord(statement, name, statement.startsWith("import") ? undefined : ".");
}

function hasWord(text: string, word: string, unlessBefore?: string): boolean {
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + 1)) {
    const end = at + word.length;
    const startsName = at === 0 || !isInName(text.charCodeAt(at - 1));
    if (
      startsName &&
      (end === text.length || (!isInName(text.charCodeAt(end)) && text[end] !== unlessBefore))
    )
      return true;
  }
  return false;
}

function indexAssigners(methods: readonly SkippedCode[]): Map<string, SkippedCode[]> {
  const assigners = new Map<string, SkippedCode[]>();
  for (const method of methods) {
    for (const [, assigned, entered = ""] of method.text.matchAll(FIELD_ASSIGNMENT)) {
      const name = assigned ?? entered;
      if (!assigners.get(name)?.push(method)) assigners.set(name, [method]);
    }
  }
  return assigners;
}

/** `until` is the order at which the block around these statements ends. */
export function readStatements(
  cursor: Cursor,
  { until, loopStarts }: Pick<SkippedCode, "until" | "loopStarts"> = {},
): SkippedCode[] {
  seeNames(cursor);
  const skipped = new StatementReader(cursor, loopStarts).readAll(until);
  cursor.builder.finish();
  return skipped;
}
