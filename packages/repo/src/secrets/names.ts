import { matchAny } from "@gromit/text/internal";
import { splitWords } from "./randomness.js";
import { findStarts, matchFrom, type Span } from "./span.js";
import { LOOKS, type Look } from "./values.js";

export interface SecretName extends Span {
  readonly text: string;
  /** The least that its value must look like a secret. The less a name tells, the more this is. */
  readonly needs: Look;
}

/** Every name that tells of a secret has one of these in it. */
const STEM = /pass|pw|secret|token|key|cred(?!it)|auth(?!ent|or(?!iz))|salt|pepper|psk/gi;
const START_OF_NAME = /(?<=([\w.-]{0,100}))/y;
const REST_OF_NAME = /[\w.-]{0,100}\w|/y;

/** How a name ends, in lower case and with its words apart. The first row that matches decides. */
const ENDINGS: readonly (readonly [RegExp, Look | undefined])[] = [
  [/\b(?:pub|public|publishable|site|host) ?key(?: token)?$|(?:gpg|pgp) ?keys?$/, undefined],
  [/\b(?:cache|sort|primary|foreign|partition|row|object|idempotency|storage) ?key$/, undefined],
  [/(?:passw(?:or)?d|pass ?phrase|passcode|secret)$|\b(?:pwd|psk)$/, LOOKS.word],
  [/\b(?:api|access|secret|private|signing|encryption|license|master) ?key$/, LOOKS.word],
  [
    matchAny([/\b(?:require|db|store|key|user|admin|root|smtp|mail|ssh) ?(?:pass|pwd?)$/, /\bmasterauth$/]),
    LOOKS.word,
  ],
  [/token$|\b(?:pass|pwd?|auth|credentials?|creds)$/, LOOKS.mixed],
  [/\b(?:key|appkey|salt|pepper|authorization)$|(?:password|secret|token|key)s$/, LOOKS.random],
];

/** `DB_PASSWORD_PROD` is as much a password as `DB_PASSWORD`. */
const VARIANT_WORDS = new Set(
  `backup base default dev development live local new old primary prod production qa sandbox secondary
   stage staging test uat value`.split(/\s+/),
);

/** A name that ends in one of these holds something about a secret, and not the secret. */
const DESCRIBING_WORDS = new Set(
  `address algorithm alphabet arn characters chars checksum class digest endpoint field file fingerprint
   format header id ids label name path pattern prefix ref regex sha type uri url uuid version`.split(/\s+/),
);
const STRONG_WORD = /passw|secret|token|\b(?:api|access|private) ?key/;

/** With these, a name is that of an action, a message or a switch: `forgotPassword`, `showPassword`. */
const ACTION_WORD = /\b(?:forgot|forget|reset|change|update|show|hide|toggle|confirm|enter|edit)\b/;
const STATE_WORD = /\b(?:wrong|invalid|incorrect|weak|missing|error|label|icon|is|has|use|allow|no)\b/;
/** With these, the value says where a secret is kept: `existingSecret`, `getSecret("db")`. */
const LOOKUP_WORD = /\b(?:existing|pull|external|get|fetch|load|find|delete)\b/;
const STORED_SECRET = /\b(?:credentials?|tls|cert|password|config) secret$/;

/** The shell's variable. */
const WORKING_FOLDER = "PWD";

/** The names in a text that tell of a secret, in order. */
export function findSecretNames(text: string): SecretName[] {
  const names: SecretName[] = [];
  const ratings = new Map<string, Look | undefined>();
  let end = 0;
  for (const index of findStarts(STEM, text)) {
    if (index < end) continue;
    const start = findNameStart(text, index);
    end = index + (matchFrom(REST_OF_NAME, text, index)?.length ?? 0);

    const name = text.slice(start, end);
    if (!ratings.has(name)) ratings.set(name, rateName(name));
    const needs = ratings.get(name);
    if (needs !== undefined) names.push({ start, end, text: name, needs });
  }
  return names;
}

function findNameStart(text: string, position: number): number {
  START_OF_NAME.lastIndex = position;
  return position - (START_OF_NAME.exec(text)?.[1]?.length ?? 0);
}

/** Undefined for a name that tells of no secret. */
export function rateName(name: string): Look | undefined {
  const words = splitWords(name).map((word) => word.toLowerCase());
  while (isVariant(words.at(-1) ?? "")) words.pop();
  const phrase = words.join(" ");

  const ending = ENDINGS.find(([pattern]) => pattern.test(phrase));
  if (!ending) {
    const mayHoldOne = STRONG_WORD.test(phrase) && !DESCRIBING_WORDS.has(words.at(-1) ?? "");
    return mayHoldOne ? LOOKS.random : undefined;
  }
  const [, needs] = ending;
  if (needs === undefined) return undefined;
  if (LOOKUP_WORD.test(phrase) || STORED_SECRET.test(phrase)) return LOOKS.random;
  const isAboutOne = ACTION_WORD.test(phrase) || STATE_WORD.test(phrase) || name === WORKING_FOLDER;
  return isAboutOne && needs === LOOKS.word ? LOOKS.mixed : needs;
}

function isVariant(word: string): boolean {
  return VARIANT_WORDS.has(word) || /^\d/.test(word);
}
