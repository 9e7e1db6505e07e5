import { languageOf } from "../classify/languages.js";
import {
  ASSIGNMENT,
  DOTENV_FILE,
  DOTENV_VALUE,
  IN_CONTEXT,
  NOT_A_SECRET,
  PRIVATE_KEY,
  TOKEN,
} from "./patterns.js";

const MARK = "[REDACTED]";

/** Replaces secrets with `[REDACTED]`, keeping every line in its place. `path` tells how values are written. */
export function redactSecrets(text: string, path = ""): string {
  const { language, role } = languageOf(path);
  // In code a bare word is a name or a call. In settings and shell scripts it is the value itself.
  const bareIsValue = role !== "source" || language === "Shell";

  let safe = text.replace(PRIVATE_KEY, (found, begin: string, body: string) =>
    /[\w+/]{20}/.test(body) ? begin + body.replace(/[\w+/=]{4,}/g, MARK) : found,
  );
  if (DOTENV_FILE.test(path)) {
    safe = safe.replace(DOTENV_VALUE, (_, key: string, value: string) => key + value.replace(/.+/g, MARK));
  }
  safe = safe.replace(TOKEN, MARK);
  for (const pattern of IN_CONTEXT) {
    safe = safe.replace(pattern, (found, kept: string, secret: string) =>
      NOT_A_SECRET.test(secret) ? found : kept + MARK,
    );
  }
  return safe.replace(
    ASSIGNMENT,
    (found, name: string, sign: string, quote = "", quoted?: string, bare = "") => {
      const isLiteral = quoted !== undefined || (bareIsValue && isBareValue(bare, role === "config"));
      return isLiteral && isSecret(name, quoted ?? bare) ? `${name}${sign}${quote}${MARK}${quote}` : found;
    },
  );
}

/** Outside settings, a bare word may be prose or quoted code, so it must look less like either. */
function isBareValue(value: string, inSettings: boolean): boolean {
  if (/^[\w.]+[([]/.test(value)) return false;
  return inSettings || (/\d/.test(value) && /[a-z]/i.test(value));
}

function isSecret(name: string, value: string): boolean {
  if (value.length < 4 || NOT_A_SECRET.test(value) || /^[~^]?\d+\.\d+\.[\dx]/.test(value)) return false;
  // A label or a name, such as "Enter your password" or "GH_TOKEN".
  if (/^[\p{L} _.,:'?!-]+$/u.test(value) && /passw|secret|token|key|credential/i.test(value)) return false;
  if (/pass|pwd|secret/i.test(name)) return true;
  // `token` also names the words of a parser, so the value itself must look like a key.
  return (
    !value.includes(" ") &&
    (value.length >= 32 || (value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value)))
  );
}
