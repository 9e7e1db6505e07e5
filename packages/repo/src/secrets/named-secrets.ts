import { type Binding, getBindings, LEAD_INS } from "./bindings.js";
import { findSecretNames, type SecretName } from "./names.js";
import { findNearbySecrets } from "./nearby-secrets.js";
import { readValue, type Value } from "./read-value.js";
import { matchFrom, type Span } from "./span.js";
import type { StringMap } from "./string-map.js";
import type { Syntax } from "./syntax.js";
import { LOOKS, type Look, looksAtLeast } from "./values.js";

interface Source {
  readonly text: string;
  readonly syntax: Syntax;
  readonly strings: StringMap;
}

/** How much of a line, before a name, a binding can ask about. */
const LOOK_BEHIND = 60;
/** With at most one line end, which may follow a backslash or a comment. */
const SPACE = /[ \t]{0,40}(?:(?:\\|(?:#|\/\/) .{0,100})?\r?\n[ \t]{0,80})?/y;
const CONCATENATION = /\s{0,80}[+.\\]?\s{0,80}/y;
/** `${NAME:-default}`, whose default is the value. */
const EXPANSION_WITH_DEFAULT = /^(\$\{(?:[\w.-]{1,80}:[-=]?|[A-Z_]{1,80}-))([^?+{}][^{}]*)\}$/;
const AUTHORIZATION_SCHEME = /(?:Bearer|Basic|[Tt]oken) (?=[\w+/.:=-]{12})/y;
/** A call, an index, a collection, or YAML's tags, aliases and blocks. */
const EXPRESSION = /^(?:[\w.:]+[([]|[[{(|>=]|[!*&][a-z!_-]+(?:\s|$))/i;
/** Too long for a variable that only happens to look random. */
const LONG_TOKEN = /^[\w+/=-]{16,}$/;
/** What follows a string that is a key, or one of a union of types. */
const KEY_OR_TYPE_END = /:| \| ["']/y;
/** In Kubernetes and Compose, a field such as `pullSecret` holds the name of a stored secret. */
const RESOURCE_FIELD = /^(?:--)?(?:[a-z][a-zA-Z]*S|s)ecret(?:Key)?$/;
/** These hold the secret itself: `clientSecret`. */
const SHARED_SECRET = /^(?:client|jwt|app|api|session|cookie|webhook|shared|signing)/;
const RESOURCE_NAME = /^[a-z]+(?:[-_.][a-z]*\d{0,4})+$/;

/** The values that are given to a name which tells of a secret, and that look enough like one. */
export function findNamedSecrets(text: string, syntax: Syntax, strings: StringMap): Span[] {
  const source = { text, syntax, strings };
  const secrets: Span[] = [];
  const names = findSecretNames(text);
  for (const name of names) {
    if (name.start < (secrets.at(-1)?.end ?? 0)) continue;
    let piece = findSecretValue(source, name);
    while (piece) {
      secrets.push(piece);
      piece = findNextPiece(text, piece);
    }
  }
  return [...secrets, ...findNearbySecrets(text, names)];
}

function findSecretValue(source: Source, name: SecretName): Value | undefined {
  for (const binding of getBindings(source.syntax)) {
    const value = readBoundValue(source.text, name, binding);
    if (!value) continue;
    if (isSecret(source, name, binding, value)) return value;
    // The first word of a message is no value of its own.
    if (binding.value === "line") return undefined;
  }
  return undefined;
}

function readBoundValue(text: string, name: SecretName, binding: Binding): Value | undefined {
  const between = matchFrom(binding.between, text, name.end);
  if (between === undefined) return undefined;
  if (binding.before && !binding.before.test(readLineBefore(text, name.start))) return undefined;

  const afterBinding = name.end + between.length;
  const position = binding.value === "string" ? skipLeadIns(text, afterBinding) : afterBinding;
  const value = readValue(text, position, binding.value);
  return value && skipScheme(text, narrowToDefault(text, value));
}

function readLineBefore(text: string, position: number): string {
  const before = text.slice(Math.max(0, position - LOOK_BEHIND), position);
  return before.slice(before.lastIndexOf("\n") + 1);
}

function skipLeadIns(text: string, start: number): number {
  const skipSpace = (position: number) => position + (matchFrom(SPACE, text, position)?.length ?? 0);
  let position = skipSpace(start);
  for (const leadIn of Object.values(LEAD_INS)) {
    const found = matchFrom(leadIn, text, position);
    if (found) position = skipSpace(position + found.length);
  }
  return position;
}

function narrowToDefault(text: string, value: Value): Value {
  const [, opening, fallback] = EXPANSION_WITH_DEFAULT.exec(text.slice(value.start, value.end)) ?? [];
  return opening && fallback ? { ...value, start: value.start + opening.length, end: value.end - 1 } : value;
}

function skipScheme(text: string, value: Value): Value {
  const scheme = matchFrom(AUTHORIZATION_SCHEME, text, value.start) ?? "";
  return value.start + scheme.length < value.end ? { ...value, start: value.start + scheme.length } : value;
}

function isSecret(source: Source, name: SecretName, binding: Binding, value: Value): boolean {
  const { text, syntax, strings } = source;
  const content = text.slice(value.start, value.end).trim();
  const isQuoted = value.quoteAt !== undefined;
  if (!isQuoted && binding.value !== "block" && isExpression(content)) return false;

  const needs = getLeastLook(name, binding, syntax);
  const isSetting = !isQuoted && (syntax === "settings" || syntax === "shell");
  if (!looksAtLeast(needs, content, { name: name.text, isSetting })) return false;
  if (syntax !== "code" && namesStoredSecret(name.text, content)) return false;

  if (isQuoted)
    return !strings.liesBetweenStrings(value) && matchFrom(KEY_OR_TYPE_END, text, value.next) === undefined;
  // In code, a word outside any string is a variable.
  const mayBeVariable = syntax === "code" && binding.value !== "element" && !strings.isInString(value.start);
  return !mayBeVariable || (looksAtLeast(LOOKS.random, content) && LONG_TOKEN.test(content));
}

function getLeastLook(name: SecretName, binding: Binding, syntax: Syntax): Look {
  // A password that is given a block of its own may be any text.
  if (binding.value === "block" && name.needs === LOOKS.word) return LOOKS.ordinary;
  const inSyntax = syntax === "translations" ? LOOKS.mixed : LOOKS.word;
  return Math.max(name.needs, binding.needs ?? LOOKS.word, inSyntax) as Look;
}

function isExpression(value: string): boolean {
  // Generated passwords have brackets too, but expressions seldom have these.
  return EXPRESSION.test(value) && !/[@#%^]/.test(value);
}

function namesStoredSecret(name: string, value: string): boolean {
  return RESOURCE_FIELD.test(name) && !SHARED_SECRET.test(name) && RESOURCE_NAME.test(value);
}

/** A long secret may be written as several strings. */
function findNextPiece(text: string, previous: Value): Value | undefined {
  if (previous.quoteAt === undefined) return undefined;
  const gap = matchFrom(CONCATENATION, text, previous.next) ?? "";
  const piece = gap === "" ? undefined : readValue(text, previous.next + gap.length, "string");
  return piece && looksAtLeast(LOOKS.mixed, text.slice(piece.start, piece.end)) ? piece : undefined;
}
