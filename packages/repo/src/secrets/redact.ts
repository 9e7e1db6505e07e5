import { REDACTED } from "@gromit/text";
import { findKnownForms } from "./known-forms.js";
import { findNamedSecrets } from "./named-secrets.js";
import { findPositionalSecrets } from "./positional-secrets.js";
import { findSecretFields } from "./secret-files.js";
import type { Span } from "./span.js";
import { mapStrings } from "./string-map.js";
import { detectSyntax } from "./syntax.js";

/** From the first character that isn't a space, so that indents and line ends stay. */
const TEXT_OF_LINE = /\S[^\r\n]*/g;

/**
 * Replaces secrets with `[REDACTED]`, keeping every line in its place.
 * `path` tells how values are written. Without one, the text is read as prose.
 */
export function redactSecrets(text: string, path = ""): string {
  const syntax = detectSyntax(path);
  const strings = mapStrings(text);
  return hideSpans(text, [
    ...findKnownForms(text),
    ...findSecretFields(text, syntax),
    ...findPositionalSecrets(text, strings),
    ...findNamedSecrets(text, syntax, strings),
  ]);
}

function hideSpans(text: string, spans: Span[]): string {
  let safe = "";
  let copiedUpTo = 0;
  for (const { start, end } of mergeSpans(spans)) {
    safe += text.slice(copiedUpTo, start) + text.slice(start, end).replace(TEXT_OF_LINE, REDACTED);
    copiedUpTo = end;
  }
  return safe + text.slice(copiedUpTo);
}

/** In order, and with those that overlap joined. */
function mergeSpans(spans: Span[]): Span[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of spans.sort((left, right) => left.start - right.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}
