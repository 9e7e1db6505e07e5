import type { Expression } from "@gromit/fact/internal";
import { NO_VALUE, readLastName, readTypeName } from "../../../bindings/expressions.js";
import {
  cutTokens,
  findLines,
  findToken,
  isTypeArguments,
  isWord,
  skipAnnotation,
  splitTokens,
  type Tokens,
} from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import { type Declaration, readDeclaration, skipPrefix, splitMembers } from "../syntax.js";
import { readExpressions } from "./expressions.js";
import { declareParameters } from "./patterns.js";

const BEFORE_BASE = /^(?:extends|with|implements|on|=)$/;

const findEndLine = ({ name, rest }: Declaration) =>
  rest.length > 0 ? findLines(rest).end_line : name?.line;

/** The types after `extends`, `with`, `implements` and `on`. */
function listBases(heading: Tokens): Tokens[] {
  const start = heading.findIndex(({ text }) => BEFORE_BASE.test(text));
  const listed = start === -1 ? [] : heading.slice(start).filter(({ text }) => text !== "{");
  return splitTokens(listed.map((token) => (BEFORE_BASE.test(token.text) ? { ...token, text: "," } : token)));
}

function readMembers(walker: TokenWalker, declaration: Declaration): void {
  const { values, members } = splitMembers(declaration);
  for (const written of splitTokens(values)) {
    const [name, ...rest] = written.slice(skipPrefix(written));
    readExpressions(
      walker,
      rest.slice(-1).filter(({ text }) => text === "("),
    );
    walker.declareVariable(name, { type: walker.receiver });
  }
  for (const member of members) {
    const found = readDeclaration(member, { owner: declaration.name?.text ?? "" });
    if (found) declare(walker, found);
    else readExpressions(walker, member);
  }
}

function readType(walker: TokenWalker, declaration: Declaration): void {
  const { kind, name, rest } = declaration;
  const scope = walker.enter({ kind: "type", name: name?.text }, () => {
    if (isTypeArguments(rest[0])) walker.declareTypeParameters(rest[0]?.children);
    // An extension type declares its one field in brackets.
    declareParameters(walker, rest.find(({ text }) => text === "(")?.children ?? [], readExpressions);
    const bases = listBases(rest);
    // Of `extends A with B`, the later comes first.
    const mixed =
      kind === "class" && findToken(rest, "with") !== -1
        ? listBases(cutTokens(rest, "implements")[0]).length
        : 0;
    for (const base of [...bases.slice(0, mixed).reverse(), ...bases.slice(mixed)])
      walker.addBase(walker.readType(base));
    readMembers(walker, declaration);
  });
  if (name) walker.declare(name, { kind: "type", value: { scope }, endLine: findEndLine(declaration) });
}

function readExtension(walker: TokenWalker, declaration: Declaration): void {
  const { name, rest } = declaration;
  walker.enter({ kind: "block" }, (outer) => {
    if (isTypeArguments(rest[0])) walker.declareTypeParameters(rest[0]?.children);
    const type = walker.readType(listBases(rest)[0]);
    const scope = walker.enter(
      { kind: "extension", extends: type, name: readLastName(readTypeName(type)) },
      () => walker.withReceiver(type, () => readMembers(walker, declaration)),
    );
    if (name) walker.declare(name, { kind: "type", value: { scope }, scope: walker.getScope(outer).parent });
  });
}

/** The field in each `a = b` is this object's, though a parameter may have its name. */
function readInitializers(walker: TokenWalker, tokens: Tokens): void {
  for (const part of splitTokens(tokens)) {
    const isField = isWord(part[0]) && part[1]?.text === "=";
    if (isField) walker.useMember(walker.receiver, part[0]);
    readExpressions(walker, part.slice(isField ? 2 : 0));
  }
}

/** A getter is used as a field is, so its value is its result. */
function readFunction(walker: TokenWalker, declaration: Declaration): void {
  const { kind, type, name, rest } = declaration;
  const list = kind === "get" ? -1 : findToken(rest, "(");
  const [heading, arrowBody] = cutTokens(rest.slice(list + 1), "=>");
  const body = !arrowBody && heading.at(-1)?.text === "{" ? heading.at(-1) : undefined;
  const scope = walker.enter({ kind: "function" }, (own) => {
    if (isTypeArguments(rest[0])) walker.declareTypeParameters(rest[0]?.children);
    walker.getScope(own).result = kind === "constructor" ? walker.receiver : walker.readType(type);
    declareParameters(walker, rest[list]?.children ?? [], readExpressions);
    if (/^[:=]$/.test(heading[0]?.text ?? ""))
      readInitializers(walker, heading.slice(1, body ? -1 : undefined));
    readExpressions(walker, arrowBody);
    walker.readStatements(body?.children);
  });
  const isUnnamed = kind === "constructor" && name?.text === walker.getScope().name;
  const owner = walker.getScope().name;
  if (kind === "constructor" && !isUnnamed && name && owner) walker.useType({ text: owner, line: name.line });
  const value: Expression =
    kind === "get" ? (walker.getScope(scope).result ?? null) : kind === "set" ? NO_VALUE : { scope };
  if (name)
    walker.declare(name, {
      kind: isUnnamed ? "constructor" : "function",
      value,
      endLine: findEndLine(declaration),
    });
}

function readVariables(walker: TokenWalker, declaration: Declaration): void {
  const { name: first, type: written, rest } = declaration;
  const type = written.length > 0 ? walker.readType(written) : undefined;
  for (const [name, , ...value] of splitTokens(first ? [first, ...rest] : []))
    walker.declareVariable(
      name,
      { type, value: readExpressions(walker, value) },
      { endLine: findEndLine(declaration) },
    );
}

function readAlias(walker: TokenWalker, declaration: Declaration): void {
  const { name, type, rest } = declaration;
  const [heading, written] = cutTokens(rest, "=");
  let value: Expression = null;
  const valueScope = walker.enter({ kind: "block" }, () => {
    walker.declareTypeParameters(heading.find(isTypeArguments)?.children);
    walker.readType([...type, ...heading.filter(({ text }) => text === "(")]);
    value = walker.readType(written);
  });
  if (name)
    walker.declare(name, { kind: "type-alias", value, valueScope, endLine: findEndLine(declaration) });
}

export function declare(walker: TokenWalker, declaration: Declaration): void {
  const { kind, prefix } = declaration;
  for (const [at, { text }] of prefix.entries())
    if (text === "@") readExpressions(walker, prefix.slice(at + 1, skipAnnotation(prefix, at)));
  if (kind === "class" || kind === "mixin" || kind === "enum") readType(walker, declaration);
  else if (kind === "extension") readExtension(walker, declaration);
  else if (kind === "typedef") readAlias(walker, declaration);
  else if (kind === "variable") readVariables(walker, declaration);
  else readFunction(walker, declaration);
}
