// Compares what a file's functions and types take, and what its fields hold, before and after a change.

import type { Bindings, Declaration } from "@gromit/fact/internal";
import { indexBy } from "@gromit/text/internal";
import { C_LIKE, findCloser, readArguments } from "@gromit/text/internal/source";
import { createSource, type Source } from "../links/source/source.js";
import { getSyntax } from "../links/source/syntax.js";
import { findWord } from "../uses/words.js";
import { acceptsOldArguments, type Parameter, readParameter, removeSpaces } from "./parameters.js";
import { type ChangedVersions, type FileVersion, isNamedType } from "./removed-names.js";

export interface ChangedSignature {
  readonly path: string;
  readonly name: string;
  readonly owner?: string;
}

interface Heading {
  readonly name: string;
  readonly owner?: string;
  /** Of its name. */
  readonly line: number;
  readonly kind: "function" | "type" | "field";
}

/** Each part is without spaces and comments. */
interface Signature {
  readonly typeParameters: readonly Parameter[];
  readonly parameters: readonly Parameter[];
  /** The rest of the heading, such as `async` and the type of a result or a field. */
  readonly words: string;
}

/** They say how a thing is declared, and not how it is used. */
const KEYWORDS = /\b(?:export|default|declare|public|pub|const|let|var|function|override|final|inline)\b/g;
/** Where a heading ends and a body begins. */
const BODY = /^(?:[{;\n]|=>|do\b)/;
/** Where a field's type ends: at its value, the next field, or Go's tag. */
const AFTER_FIELD = /[=,)}`]/;
/** Before a name they hold Go's receiver, or an annotation's arguments, which no caller writes. */
const PARENTHESES = /\([^()]*\)/g;

/** The definitions that are still there, and that some call which fitted them may no longer fit. */
export function listChangedSignatures({ path, before, after }: ChangedVersions): ChangedSignature[] {
  if (!before || !after || after.isUnread) return [];
  const [old, present] = [readSignatures(path, before), readSignatures(path, after)];
  return [...old].flatMap(([key, overloads]) => {
    const kept = present.get(key);
    const isBroken = kept && overloads.some((each) => !kept.some((other) => accepts(other, each)));
    return isBroken ? { path, name: overloads[0]?.name ?? "", owner: overloads[0]?.owner } : [];
  });
}

function accepts(present: Signature, old: Signature): boolean {
  return (
    present.words === old.words &&
    acceptsOldArguments(present.parameters, old.parameters) &&
    acceptsOldArguments(present.typeParameters, old.typeParameters)
  );
}

function readSignatures(path: string, version: FileVersion): Map<string, (Heading & Signature)[]> {
  const source = createSource(path, version.text, getSyntax(path, C_LIKE));
  const lineStarts = [0, ...[...source.mask.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const signatures = listHeadings(version).flatMap((heading) => {
    const lineStart = lineStarts[heading.line - 1] ?? 0;
    const [column] = findWord(source.mask.slice(lineStart, lineStarts[heading.line]), heading.name);
    if (column === undefined) return [];
    const prefix = source.mask.slice(lineStart, lineStart + column);
    const start = lineStart + column + heading.name.length;
    if (heading.kind === "field") return { ...heading, ...readFieldType(source, start, prefix) };
    return { ...heading, ...readSignature(source, start, prefix, heading) };
  });
  return indexBy(signatures, ({ owner, name, kind }) => [`${owner} ${name} ${kind}`]);
}

function listHeadings({ bindings, definitions }: FileVersion): Heading[] {
  if (!bindings)
    return definitions
      .filter(({ kind }) => kind === "function" || kind === "method")
      .map(({ name, start_line }) => ({ name, line: start_line, kind: "function" }));

  return [...bindings.names].flatMap(([name, { declarations }]) =>
    declarations.flatMap((declaration): Heading[] => {
      const { scope, line, isImplicit } = declaration;
      const home = bindings.scopes[scope];
      const kind = classifyHeading(declaration, bindings);
      if (!home || isImplicit || !kind) return [];
      const isTopLevel = home.kind === "namespace" || scope === bindings.scopes[0]?.exports;
      if (isTopLevel) return kind === "field" ? [] : [{ name, line, kind }];
      return isNamedType(home) ? [{ name, line, kind, owner: home.name }] : [];
    }),
  );
}

function classifyHeading(declaration: Declaration, bindings: Bindings): Heading["kind"] | undefined {
  const { kind, isTyped } = declaration;
  if (kind === "type" || kind === "type-alias") return "type";
  if (isFunction(declaration, bindings)) return "function";
  return kind === "variable" && isTyped ? "field" : undefined;
}

function isFunction({ kind, value }: Declaration, { scopes }: Bindings): boolean {
  if (kind === "function" || kind === "constructor" || kind === "prototype") return true;
  const body =
    typeof value === "object" && value !== null && "scope" in value ? scopes[value.scope] : undefined;
  return kind === "variable" && body?.kind === "function";
}

/** `start` is the offset after the name, and `prefix` what stands before the name on its line. */
function readSignature(source: Source, start: number, prefix: string, { kind }: Heading): Signature {
  const { mask, path } = source;
  const isType = kind === "type";
  let typeParameters: string[] = [];
  let parameters: string[] | undefined;
  // On a line with several definitions, only the words since the last of them are this one's.
  let words = prefix.replace(PARENTHESES, "").split(/[{;]/).at(-1) ?? "";
  for (let at = start; at < mask.length && !BODY.test(mask.slice(at, at + 3)); at++) {
    const character = mask[at] ?? "";
    if (character === "=" && (parameters || isType)) break;
    if (character === "<" && !parameters && typeParameters.length === 0) {
      ({ items: typeParameters, end: at } = readAngleBrackets(source, at));
    } else if (isType) {
      // What follows is what a type inherits from, which its users don't write.
      if (character !== " ") break;
    } else if (character === "(" && !parameters) {
      parameters = readArguments(source, at).map(({ text }) => text);
      at = findCloser(source, at);
    } else {
      const end = "([".includes(character) ? findCloser(source, at) : at;
      words += source.code.slice(at, end + 1);
      at = end;
    }
  }
  return {
    typeParameters: typeParameters.map((text) => readParameter(path, text)),
    parameters: (parameters ?? []).map((text) => readParameter(path, text)),
    words: isType ? "" : removeSpaces(words.replace(KEYWORDS, "").replaceAll("=", "")),
  };
}

/** Its type stands after its name, or as in Java, before it. */
function readFieldType(source: Source, start: number, prefix: string): Signature {
  const { mask, code } = source;
  let end = start;
  while (end < mask.length && !BODY.test(mask.slice(end, end + 3)) && !AFTER_FIELD.test(code[end] ?? "")) {
    if (mask[end] === "<") end = readAngleBrackets(source, end).end;
    else if ("([".includes(mask[end] ?? "")) end = findCloser(source, end);
    end++;
  }
  const before =
    prefix
      .replace(PARENTHESES, "")
      .split(/[{;,(]/)
      .at(-1) ?? "";
  const words = removeSpaces(before.replace(KEYWORDS, "") + code.slice(start, end));
  return { typeParameters: [], parameters: [], words };
}

/** One that is never closed is no bracket, as in Ruby's `class A < B`. */
function readAngleBrackets(source: Source, open: number): { items: string[]; end: number } {
  const { mask, code } = source;
  const items: string[] = [];
  let [depth, itemStart] = [0, open + 1];
  for (let at = open; at < mask.length && mask[at] !== ";" && !mask.startsWith("\n\n", at); at++) {
    const character = mask[at] ?? "";
    if ("([{".includes(character)) at = findCloser(source, at);
    if (character === "<") depth++;
    if (character === ">" && !/[=-]/.test(mask[at - 1] ?? "")) depth--;
    if (depth === 0 || (depth === 1 && character === ",")) {
      items.push(code.slice(itemStart, at));
      itemStart = at + 1;
    }
    if (depth === 0) return { items: items.filter((item) => item.trim() !== ""), end: at };
  }
  return { items: [], end: open };
}
