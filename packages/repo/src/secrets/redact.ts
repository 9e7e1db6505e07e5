import { REDACTED } from "@gromit/text";
import { languageOf } from "../classify/languages.js";
import {
  DOTENV_FILE,
  DOTENV_VALUE,
  IN_CONTEXT,
  NAMED_SETTINGS,
  NAMED_VALUES,
  PLACEHOLDER,
  PRIVATE_KEY,
  SECRET_NAME,
  TOKEN,
} from "./patterns.js";

type Dialect = "dotenv" | "settings" | "code" | "prose";

/** How values are written in a file. In code a bare word is a name or a call; elsewhere it may be the value itself. */
export function dialectOf(path: string): Dialect {
  if (DOTENV_FILE.test(path)) return "dotenv";
  const { language, role } = languageOf(path);
  if (role === "config" || language === "Shell") return "settings";
  return role === "source" ? "code" : "prose";
}

/** Replaces secrets with `[REDACTED]`, keeping every line in its place. `path` tells how values are written. */
export function redactSecrets(text: string, path = ""): string {
  const dialect = dialectOf(path);
  let safe = text.replace(PRIVATE_KEY, (found, begin: string, body: string) =>
    /[\w+/]{20}/.test(body) ? begin + body.replace(/[\w+/=]{4,}/g, REDACTED) : found,
  );
  if (dialect === "dotenv") {
    safe = safe.replace(
      DOTENV_VALUE,
      (_, key: string, value: string) => key + value.replace(/.+/g, REDACTED),
    );
  }
  safe = safe.replace(TOKEN, REDACTED);
  for (const pattern of IN_CONTEXT) {
    safe = safe.replace(pattern, (found, kept: string, secret: string) =>
      PLACEHOLDER.test(secret) ? found : kept + REDACTED,
    );
  }
  if (!SECRET_NAME.test(safe)) return safe;
  const patterns = dialect === "settings" ? [...NAMED_SETTINGS, ...NAMED_VALUES] : NAMED_VALUES;
  return patterns.reduce((current, pattern) => redactNamed(current, pattern, dialect), safe);
}

function redactNamed(text: string, pattern: RegExp, dialect: Dialect): string {
  let safe = "";
  let copied = 0;
  for (const { groups = {}, indices } of text.matchAll(pattern)) {
    const { name = "", quoted, bare = "" } = groups;
    const [start, end] = indices?.groups?.quoted ?? indices?.groups?.bare ?? [];
    if (start === undefined || end === undefined) continue;
    const isLiteral = quoted === undefined ? isBareValue(bare, dialect) : !isLabel(quoted);
    if (!isLiteral || !isSecret(name, quoted ?? bare.trim())) continue;
    safe += text.slice(copied, start) + text.slice(start, end).replace(/\S.*/g, REDACTED);
    copied = end;
  }
  return safe + text.slice(copied);
}

/** In prose a bare word may be a word, or quoted code, so it must look like neither. */
function isBareValue(value: string, dialect: Dialect): boolean {
  if (dialect === "code" || /^(?:[\w.]+[([]|[!*&[{(<])/.test(value)) return false;
  return dialect !== "prose" || hasLettersAndDigits(value);
}

/** Words for people, such as "Repeat it", or the name of a secret, such as "GH_TOKEN". */
function isLabel(value: string): boolean {
  const isName =
    /^(?:[A-Z_]+|[a-z_. -]+|[A-Z]?[a-z]+:?)$/.test(value) && /passw|secret|token|key|credential/i.test(value);
  return isName || /^\p{Lu}\p{L}*(?: [\p{L}'’,]+)+[.:?!]?$/u.test(value);
}

function isSecret(name: string, value: string): boolean {
  if (value.length < 4 || PLACEHOLDER.test(value)) return false;
  if (/passw|phrase|pwd|secret/i.test(name)) return true;
  // `token` also names the words of a parser, and `pass` a compiler's, so the value must look like a key.
  const longEnough = /key/i.test(name) ? 16 : 32;
  return (
    !/\S \S/.test(value) && (value.length >= longEnough || (value.length >= 8 && hasLettersAndDigits(value)))
  );
}

function hasLettersAndDigits(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value);
}
