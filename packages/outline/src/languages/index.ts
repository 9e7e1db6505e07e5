import { c } from "./c/c.js";
import { csharp } from "./csharp/csharp.js";
import { go } from "./go.js";
import { component } from "./javascript/component.js";
import { javascript } from "./javascript/javascript.js";
import { java } from "./jvm/java.js";
import { kotlin } from "./jvm/kotlin.js";
import type { Language, ScannedLanguage } from "./language.js";
import { php } from "./php/php.js";
import { python } from "./python/python.js";
import { ruby } from "./ruby/ruby.js";
import { rust } from "./rust/rust.js";

const BY_EXTENSION = new Map(
  [c, component, csharp, go, java, javascript, kotlin, php, python, ruby, rust].flatMap((language) =>
    Object.entries(language.grammars).map(
      ([extension, grammar]) => [extension, { language, grammar }] as const,
    ),
  ),
);

export function languageFor(
  path: string,
): { language: Language | ScannedLanguage; grammar: string } | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
}
