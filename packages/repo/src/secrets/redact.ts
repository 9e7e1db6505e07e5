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

/** How values are written in a file. In code a bare word is a name or a call; elsewhere it may be the value itself. */
export function dialectOf(path: string): "dotenv" | "settings" | "code" | "prose" {
  if (DOTENV_FILE.test(path)) return "dotenv";
  const { language, role } = languageOf(path);
  if (role === "config" || language === "Shell") return "settings";
  return role === "source" ? "code" : "prose";
}

/** Replaces secrets with `[REDACTED]`, keeping every line in its place. `path` tells how values are written. */
export function redactSecrets(text: string, path = ""): string {
  const dialect = dialectOf(path);
  let safe = text.replace(PRIVATE_KEY, (found, begin: string, body: string) =>
    /[\w+/]{20}/.test(body) ? begin + body.replace(/[\w+/=]{4,}/g, MARK) : found,
  );
  if (dialect === "dotenv") {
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
      const isLiteral =
        quoted !== undefined || (dialect !== "code" && isBareValue(bare, dialect === "settings"));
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
