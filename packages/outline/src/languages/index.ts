import { go } from "./go.js";
import { javascript } from "./javascript/javascript.js";
import type { Language } from "./language.js";
import { python } from "./python.js";

const BY_EXTENSION = new Map(
  [go, javascript, python].flatMap((language) =>
    Object.entries(language.grammars).map(
      ([extension, grammar]) => [extension, { language, grammar }] as const,
    ),
  ),
);

export function languageFor(path: string): { language: Language; grammar: string } | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
}
