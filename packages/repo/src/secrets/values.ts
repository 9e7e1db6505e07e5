import { REDACTED } from "@gromit/text";
import { matchInOrder, matchOneWord } from "@gromit/text/internal";
import { hasScatteredCapitals, isRandom, splitWords } from "./randomness.js";

/** How much a value looks like a secret. The less its name or its place tells, the higher it must rank. */
export const LOOKS = {
  /** It stands for a value that is elsewhere: `${PASSWORD}`, `<your key>`. */
  placeholder: 0,
  /** Programs are full of these: a message, a path, a keyword, the name of something. */
  ordinary: 1,
  /** `swordfish` */
  word: 2,
  /** `hunter2` */
  mixed: 3,
  /** `Zq8xV2mKp4Lw9Tn3` */
  random: 4,
} as const;
export type Look = (typeof LOOKS)[keyof typeof LOOKS];

const INTERPOLATIONS = {
  braces: /[$#%]?\{[\w\s.,:!?'"()[\]|$@/-]{0,100}\}|\$\{|\{\{|\{%/,
  parentheses: /[$\\]\([\w\s./"'$-]{1,100}(?:\)|$)/,
  variable: /(?<![\w$@!#%^&*])\$\$?[\w@*]+|\$[A-Z_]{3,}/,
  printf: /%\(\w{1,40}\)s|(?<!\w)%[sdvq@]\b|%\[\d\]\w|%\d\$\w|%\w{1,40}%/,
  concatenation: /["'`] [+.] | [+.] ["'`]/,
  tag: /<[%?]|<[\w .-]{1,60}>/,
};
const INTERPOLATION_SOURCES = Object.values(INTERPOLATIONS).map((form) => form.source);
const INTERPOLATION = new RegExp(INTERPOLATION_SOURCES.join("|"), "g");

const PLACEHOLDERS = {
  mask: /^[x*.•…_-]+$|xxxxx|\*\*\*|\.\.\.$/i,
  instruction: /^(?:your|insert|replace|enter|put)[-_ ]|[-_ ]here$/i,
  marker: /^(?:__\w+__|@\w+@|@[a-z]+(?:[.-][a-z]+)+@|\[[a-z _-]+\]\]?|<[\w .:/|#-]+>?)$/i,
  theWordItself: /^(?:pass|passwd|password|pwd)$/i,
  environment: /^(?:process\.env|os\.environ|env:|file:)/,
  store: /^%env\([\w:]+\)%$|^(?:ref\+)?vault:[a-z][\w-]*\/[\w/#-]+$/,
};

/** These may hold random text, and are still no secret. */
const STRUCTURED_VALUES = {
  address: /^(?:[a-z][\w+.-]{1,20}:\/\/|arn:|urn:)/i,
  pattern: /^\^.*\$$|\[\^?(?:a-z|A-Z|0-9)|\\[dws][+*{]|\(\?[:=!]/,
  link: /\]\(http|\]\[\w+\]?$/,
  alternatives: /(?:\|[\w[\]]{1,12}){3}/,
  keyHeader: /^-----BEGIN /,
  publicKey: /^(?:ssh-(?:rsa|ed25519|dss)|ecdsa-sha2|pk_(?:live|test)_)/,
  digest: /^(?:sha\d{1,3}|md5)[-:]/,
  date: /^\d{4}-\d\d-\d\d(?:T|$)/,
  phpClass: /^\\?(?:[A-Z][a-z][A-Za-z]*\\)+[A-Z][a-z][A-Za-z]*(?:@[a-z][A-Za-z]*)?$/,
  qualifiedClass: /^(?:[a-z_]{2,}\.){3,}[A-Z]\w*$/,
  path: /^(?:\.{1,2}|~)\/|^\/[a-z]{2,20}\/[a-z\d-]{2,20}\//,
};

const ORDINARY_VALUES = {
  keyword: matchOneWord(
    `true false null none undefined unknown empty unset default auto inherit read write`,
    "i",
  ),
  state: matchOneWord(
    `required optional nullable enabled disabled hidden masked filtered redacted missing
  invalid`,
    "i",
  ),
  rule: /^(?:confirmed|sometimes|present|prompt|stdin|keyring|keychain|vault)$/i,
  type: /^(?:string|text|bool|boolean|number|integer|bytes|object|value|token|secure|sensitive)[!?]?$/i,
  algorithm: /^(?:hashed|encrypted|plain|plaintext|bcrypt|scrypt|argon2\w{0,2}|pbkdf2|sha\d{1,3})$/i,
  version: /^[~^<>=v]{0,2}\d+\.\d+\.[\dx]|^[~^]\d/,
  absolutePath: /^\/(?:[A-Z]?[a-z]{2}|[\d.:#_]|v\d)|^[A-Za-z]:\\/,
  relativePath: /^@?[A-Za-z][a-z_.-]+\/[\w./:-]*$/,
  fileName: /\w\.(?:txt|pem|key|crt|json|ya?ml|html|jks|p12|env|png|svg|[jt]sx?|py|php|sh)$/,
  member: /^[a-z_$]+(?:\??\.[a-z_$]+)+!?$/i,
  rate: /^\d+\/(?:[smhd]|sec|second|min|minute|hour|day)\b/,
  colour: /^#[\da-f]{3,8}$/i,
  emailAddress: /^[\w.+-]+@[a-z-]+\.[a-z.]+$/,
  controllerAction: /^[a-z_/]+#[a-z_]+$/,
  laravelAction: /^[A-Z][A-Za-z]*Controller@[a-z][A-Za-z]*$/,
  icon: /^(?:mdi|fa[srb]?|bi|ri|pi|icon|lucide)[-:](?:lock|key|eye|shield)[a-z-]*$/,
  fieldOption: /^(?:write|read)_only$/,
  selector: /^[#.][a-z][a-z_-]*$|^[a-z]*\[[a-z-]+[=\]]/i,
  validationRules: /^[a-z_]+(?::[\w,]+)?\|[a-z]|^(?:min|max):\d/,
  options: /^[a-z]+=[\w./~$-]+,[a-z]+=|^(?:id|src|source|type|env)=/,
  markup: /^<\/?[a-z]{1,10}[ >]|^&\w+;/,
  otherScript: /[^\0-\u024f]/,
  wordForPassword: /^(?:passwort|kennwort|wachtwoord|senha|salasana|passord|adgangskode|heslo|parola):?$/i,
};

const ACCENTED = /[\u00a1-\u024f]/;
const SENTENCE = /^\W{0,2}[A-Z][A-Za-z'’]*[,.:\]]? (?:\S+ )?[a-z(]|^\d+ [a-z]|[.:?!] ?$|^ | $/;
const MESSAGE_WORD = /\b(?:the|your?|must|not|no|please|too|to|of|for|least|be|or|invalid|required)\b/i;
const SECRET_WORD = /^(?:pass(?:w(?:or)?d|phrase)?|pwd|secret|token|key|credential|auth)s?$/i;
/** How people start a password that they make up from such words. */
const MADE_UP_START = /^(?:my|super|top|very)/i;
const IDENTIFIER = /^[\w\s.:/@[\]-]+$/;
/** `T_LPAREN2` */
const CONSTANT_NAME = /^[A-Z]+(?:_[A-Z]+)+\d?$/;
/** Digits that belong to a term, and so don't make a word look like a password. */
const TERM_WITH_DIGITS = matchInOrder(
  [
    /(?<![a-z\d])/,
    /(?:v\d|(?:oauth|saml)[12]|sha-?\d{1,3}|base64|utf-?8(?:mb4)?|2fa|b2c|s3|k8s|x509|\d\d?)/,
    /(?![a-z\d])/,
  ],
  "gi",
);
/** The fewest characters for each look. */
const SHORTEST = {
  [LOOKS.placeholder]: 0,
  [LOOKS.ordinary]: 1,
  [LOOKS.word]: 4,
  [LOOKS.mixed]: 6,
  [LOOKS.random]: 12,
};

interface Context {
  /** What the value is given to. */
  readonly name?: string;
  /** It is unquoted in settings or a script, where `db-password` is the password and not a field's name. */
  readonly isSetting?: boolean;
}

/** Whether a value looks at least so much like a secret. */
export function looksAtLeast(look: Look, value: string, context: Context = {}): boolean {
  return value.length >= SHORTEST[look] && rateValue(value, context) >= look;
}

function rateValue(value: string, context: Context): Look {
  if (value.includes(REDACTED) || matchesAny(PLACEHOLDERS, value)) return LOOKS.placeholder;
  const withoutTerms = value.replace(TERM_WITH_DIGITS, "");
  const literalText = withoutTerms.replace(INTERPOLATION, "");
  const isStructured = matchesAny(STRUCTURED_VALUES, value);
  if (!/\d/.test(withoutTerms) && namesASecret(withoutTerms, context)) return LOOKS.ordinary;
  // Generated text can look like anything else by chance, so this comes early.
  if (!isStructured && isRandom(literalText)) return LOOKS.random;
  if (value.search(INTERPOLATION) >= 0) return LOOKS.placeholder;
  if (isStructured || matchesAny(ORDINARY_VALUES, value) || isMessage(value)) return LOOKS.ordinary;

  if (isMixed(withoutTerms)) return LOOKS.mixed;
  // A word with accents is far more often a translated label than a password.
  return ACCENTED.test(value) ? LOOKS.ordinary : LOOKS.word;
}

function matchesAny(patterns: Readonly<Record<string, RegExp>>, value: string): boolean {
  return Object.values(patterns).some((pattern) => pattern.test(value));
}

function isMessage(value: string): boolean {
  return value.includes(" ") && (SENTENCE.test(value) || MESSAGE_WORD.test(value));
}

function isMixed(value: string): boolean {
  if (value.length < SHORTEST[LOOKS.mixed] || value.includes(" ") || !/[a-z]/i.test(value)) return false;
  if (CONSTANT_NAME.test(value)) return false;
  return /\d|[a-z][@#$%^&*]|![a-z!]/i.test(value) || hasScatteredCapitals(value);
}

/** A label, a constant or a field that speaks of a secret: "Client Secret", "GH_TOKEN", "reset-password". */
function namesASecret(value: string, { name = "", isSetting = false }: Context): boolean {
  if (!IDENTIFIER.test(value) || (isSetting && value === value.toLowerCase())) return false;
  const words = splitWords(value);
  if (MADE_UP_START.test(value) || !words.some((word) => SECRET_WORD.test(word))) return false;
  // Alone, "secret" names one only where it repeats the name, as in an enum.
  return words.length > 1 || name.toLowerCase().includes(value.toLowerCase());
}
