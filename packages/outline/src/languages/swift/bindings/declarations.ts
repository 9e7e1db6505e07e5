import type { Expression } from "@gromit/fact/internal";
import {
  cutTokens,
  findToken,
  isTypeArguments,
  isWord,
  skipAnnotation,
  skipPath,
  splitTokens,
  type Tokens,
  toWord,
} from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import { type Declaration, isPrivate, readDeclaration, splitStatements } from "../syntax.js";
import { readPattern } from "./control.js";
import { declareParameter, readExpression } from "./expressions.js";

type Read = (walker: TokenWalker, declaration: Declaration) => void;

const ACCESSOR = /^(?:get|set|willSet|didSet|_read|_modify|mutating|nonmutating)$/;

function describe(declaration: Declaration) {
  return {
    endLine: (declaration.rest.at(-1) ?? declaration.keyword).endLine,
    isPrivate: isPrivate(declaration) || undefined,
  };
}

/** Between the name and the body. */
const listHeading = ({ rest, body }: Declaration, nameLength: number) =>
  rest.slice(nameLength, body ? -1 : undefined);

function readBases(walker: TokenWalker, heading: Tokens): void {
  const [inherited, constraints] = cutTokens(heading, "where");
  if (isTypeArguments(inherited[0])) walker.declareTypeParameters(inherited[0]?.children);
  for (const base of splitTokens(cutTokens(inherited, ":")[1])) walker.addBase(walker.readType(base));
  walker.readType(constraints);
}

const readType: Read = (walker, declaration) => {
  const name = declaration.name && toWord(declaration.name);
  const kind = declaration.keyword.text === "protocol" ? "interface" : "type";
  const scope = walker.enter({ kind, name: name?.text }, () => {
    readBases(walker, listHeading(declaration, 1));
    walker.readStatements(declaration.body?.children);
  });
  if (name) walker.declare(name, { kind: "type", value: { scope }, ...describe(declaration) });
};

/** What a private extension adds is private, though it doesn't say so. */
function hideMembers(walker: TokenWalker, { body }: Declaration, scope: number): void {
  const names = splitStatements(body?.children).flatMap((member) => readDeclaration(member)?.name ?? []);
  for (const name of new Set(names.map((each) => toWord(each).text)))
    for (const member of walker.getName(name).declarations)
      if (member.scope === scope) Object.assign(member, { isPrivate: true });
}

const readExtension: Read = (walker, declaration) => {
  const nameLength = Math.max(1, skipPath(declaration.rest, 0));
  const type = walker.readType(declaration.rest.slice(0, nameLength));
  const name = declaration.name && toWord(declaration.name);
  const scope = walker.enter({ kind: "extension", extends: type, name: name?.text }, () =>
    walker.withReceiver(type, () => {
      readBases(walker, listHeading(declaration, nameLength));
      walker.readStatements(declaration.body?.children);
    }),
  );
  if (isPrivate(declaration)) hideMembers(walker, declaration, scope);
  if (name) walker.declare(name, { kind: "extension", value: { scope } });
};

const readFunction: Read = (walker, declaration) => {
  const { keyword, name, body } = declaration;
  const heading = listHeading(declaration, 0);
  const list = findToken(heading, "(");
  const scope = walker.enter({ kind: "function" }, (own) => {
    walker.declareTypeParameters(heading.slice(0, Math.max(0, list)).find(isTypeArguments)?.children);
    for (const part of splitTokens(heading[list]?.children))
      walker.addParameter(declareParameter(walker, part));
    const [signature, constraints] = cutTokens(heading.slice(list + 1), "where");
    const [effects, result] = cutTokens(signature, "->");
    walker.readType([...effects, ...(constraints ?? [])]);
    walker.getScope(own).result = keyword.text === "init" ? walker.receiver : walker.readType(result);
    if (keyword.text === "subscript") readAccessors(walker, body?.children);
    else walker.readStatements(body?.children);
  });
  if (name) walker.declare(toWord(name), { kind: "function", value: { scope }, ...describe(declaration) });
};

/** `get { … } set(value) { … }`, or the body of a getter alone. */
function readAccessors(walker: TokenWalker, tokens: Tokens = []): void {
  const start = tokens[0]?.text === "@" ? skipAnnotation(tokens, 0) : 0;
  const hasAccessors = ACCESSOR.test(tokens[start]?.text ?? "") && tokens[start + 1]?.text !== ".";
  walker.enter({ kind: "function", result: null }, () => {
    if (!hasAccessors) walker.readStatements(tokens);
    for (const token of hasAccessors ? tokens : []) {
      if (token.text === "(") declareParameter(walker, token.children);
      if (token.text === "{") walker.readBlock(token.children);
    }
  });
}

const readVariables: Read = (walker, declaration) => {
  // In `let a = if b, c { … }`, the commas part no variables.
  const { rest } = declaration;
  for (const part of findToken(rest, "if") === -1 ? splitTokens(rest) : [rest]) {
    const [head, written] = cutTokens(part, "=");
    const last = part.at(-1);
    const hasAccessors =
      last?.text === "{" && (!written || /^(?:will|did)Set$/.test(last.children[0]?.text ?? ""));
    const trim = (tokens: Tokens) => (hasAccessors && tokens.at(-1) === last ? tokens.slice(0, -1) : tokens);
    const [pattern, annotation] = cutTokens(trim(head), ":");
    const type = annotation && walker.readType(annotation);
    const value: Expression = readExpression(walker, written && trim(written));
    const [name] = pattern;
    if (pattern.length === 1 && isWord(name))
      walker.declareVariable(toWord(name), { type, value }, describe(declaration));
    else readPattern(walker, pattern, true);
    if (hasAccessors) readAccessors(walker, last.children);
  }
};

const readEnumCases: Read = (walker, { rest }) => {
  for (const [name, values, ...raw] of splitTokens(rest)) {
    for (const part of values?.text === "(" ? splitTokens(values.children) : [])
      walker.readType(cutTokens(part, "=")[0]);
    readExpression(walker, raw);
    walker.declareVariable(name && toWord(name), { type: walker.receiver });
  }
};

const readAlias: Read = (walker, declaration) => {
  const [heading, written] = cutTokens(declaration.rest.slice(1), "=");
  let value: Expression = null;
  const valueScope = walker.enter({ kind: "block" }, () => {
    readBases(walker, heading);
    value = walker.readType(written);
  });
  // What an associated type is depends on the type that conforms.
  if (declaration.keyword.text === "associatedtype") value = null;
  if (declaration.name)
    walker.declare(toWord(declaration.name), {
      kind: "type-alias",
      value,
      valueScope,
      ...describe(declaration),
    });
};

/** By keyword. */
export const DECLARATION_READERS = new Map<string, Read>([
  ...["actor", "class", "enum", "protocol", "struct"].map((keyword) => [keyword, readType] as const),
  ...["func", "init", "deinit", "subscript", "macro"].map((keyword) => [keyword, readFunction] as const),
  ["extension", readExtension],
  ["let", readVariables],
  ["var", readVariables],
  ["case", readEnumCases],
  ["typealias", readAlias],
  ["associatedtype", readAlias],
]);
