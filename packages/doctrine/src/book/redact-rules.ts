import { REDACTED } from "@gromit/text";
import type { Rule } from "../contract.js";

/** Replaces each secret in a text with `REDACTED`. */
export type Redact = (text: string) => string;

/** A rule as it may leave the cell. What is stored stays as the person wrote it. */
export function hideSecretsOfRule(rule: Rule, redact: Redact): Rule {
  // A rule written by hand may have more keys than we know.
  const entries = Object.entries(rule).map(([key, value]) => [
    key,
    typeof value === "string" && key !== "id" ? redact(value) : value,
  ]);
  return Object.fromEntries(entries);
}

/** A rule that went out to an editor or a file, and came back, keeps what was hidden in it. */
export function restoreRedacted<Text extends object>(
  incoming: Text,
  original: Rule | undefined,
  redact: Redact,
): Text {
  const entries = Object.entries(incoming).map(([key, value]) => {
    const written: unknown = original && Reflect.get(original, key);
    const areTexts = typeof value === "string" && typeof written === "string";
    return [key, areTexts ? restoreText(value, written, redact) : value];
  });
  return Object.fromEntries(entries);
}

/** Puts the secrets of `written` back in order, if each would then be hidden again. */
function restoreText(edited: string, written: string, redact: Redact): string {
  if (!edited.includes(REDACTED)) return edited;
  const shown = redact(written);
  if (edited === shown) return written;

  const secrets = listHiddenParts(written, shown);
  const parts = edited.split(REDACTED);
  if (parts.length !== secrets.length + 1) return edited;
  const restored = parts.map((part, at) => part + (secrets[at] ?? "")).join("");
  return redact(restored) === edited ? restored : edited;
}

/** What each mark in `shown` stands for. */
function listHiddenParts(written: string, shown: string): string[] {
  const [first = "", ...following] = shown.split(REDACTED);
  let start = first.length;
  return following.map((part, at) => {
    const isLast = at === following.length - 1;
    const end = isLast ? written.length - part.length : written.indexOf(part, start + 1);
    const hidden = written.slice(start, end);
    start = end + part.length;
    return hidden;
  });
}
