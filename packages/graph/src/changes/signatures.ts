// Compares what a file's functions and types take, before and after a change.

import type { Bindings, Declaration } from "@gromit/fact/internal";
import { indexBy } from "@gromit/text/internal";
import { C_LIKE, findCloser, readArguments } from "@gromit/text/internal/source";
import { createSource, type Source } from "../links/source/source.js";
import { getSyntax } from "../links/source/syntax.js";
import { findWord } from "../uses/words.js";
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
  readonly isType?: boolean;
}

/** Each part is without spaces and comments. */
interface Signature {
  readonly typeParameters: readonly string[];
  readonly parameters: readonly string[];
  /** The rest of the heading, such as `async` and the result's type. */
  readonly words: string;
}

/** They say how a thing is declared, and not how it is used. */
const KEYWORDS = /\b(?:export|default|declare|public|pub|const|let|var|function|override|final|inline)\b/g;
/** Where a heading ends and a body begins. */
const BODY = /^(?:[{;\n]|=>|do\b)/;
const OPTIONAL_PARAMETER = /^(?:\.\.\.|\*|[\w$]+\?)|=(?!>)/;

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
  const onlyAddsOptional = (now: readonly string[], was: readonly string[]) =>
    was.every((each, at) => each === now[at]) &&
    now.slice(was.length).every((each) => OPTIONAL_PARAMETER.test(each));
  return (
    present.words === old.words &&
    onlyAddsOptional(present.parameters, old.parameters) &&
    onlyAddsOptional(present.typeParameters, old.typeParameters)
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
    return {
      ...heading,
      ...readSignature(source, lineStart + column + heading.name.length, prefix, heading),
    };
  });
  return indexBy(signatures, ({ owner, name, isType }) => [`${owner} ${name} ${isType}`]);
}

function listHeadings({ bindings, definitions }: FileVersion): Heading[] {
  if (!bindings)
    return definitions
      .filter(({ kind }) => kind === "function" || kind === "method")
      .map(({ name, start_line }) => ({ name, line: start_line }));

  return [...bindings.names].flatMap(([name, { declarations }]) =>
    declarations.flatMap((declaration): Heading[] => {
      const { kind, scope, line, isImplicit } = declaration;
      const home = bindings.scopes[scope];
      const isType = kind === "type" || kind === "type-alias";
      if (!home || isImplicit || !(isType || isFunction(declaration, bindings))) return [];
      if (home.kind === "namespace" || scope === bindings.scopes[0]?.exports) return [{ name, line, isType }];
      return isNamedType(home) ? [{ name, line, isType, owner: home.name }] : [];
    }),
  );
}

function isFunction({ kind, value }: Declaration, { scopes }: Bindings): boolean {
  if (kind === "function" || kind === "constructor" || kind === "prototype") return true;
  const body =
    typeof value === "object" && value !== null && "scope" in value ? scopes[value.scope] : undefined;
  return kind === "variable" && body?.kind === "function";
}

/** `start` is the offset after the name, and `prefix` what stands before the name on its line. */
function readSignature(source: Source, start: number, prefix: string, { isType }: Heading): Signature {
  const { mask } = source;
  let typeParameters: string[] = [];
  let parameters: string[] | undefined;
  // On a line with several definitions, only the words since the last of them are this one's.
  let words = prefix.split(/[{;]/).at(-1) ?? "";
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
    typeParameters: typeParameters.map(squeeze),
    parameters: (parameters ?? []).map(squeeze),
    words: isType ? "" : squeeze(words.replace(KEYWORDS, "").replaceAll("=", "")),
  };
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

const squeeze = (text: string) => text.replace(/\s+/g, "");
