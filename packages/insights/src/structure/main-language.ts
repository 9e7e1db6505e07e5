import type { MeasuredFile } from "@gromit/fact/contract";
import { linesByLanguage } from "./language-lines.js";

/** The share of source lines from which a language is worth naming. */
const NOTABLE_SHARE = 0.03;
/** One bundled stylesheet or data dump can outweigh a whole program, so these are named last. */
const MARKUP = [
  "CSS",
  "HTML",
  "SQL",
  "EEx",
  "ERB",
  "HEEx",
  "Jinja",
  "Jupyter",
  "Nunjucks",
  "Template",
  "Twig",
];

export function listNotableLanguages(files: readonly MeasuredFile[]): string[] {
  const lines = linesByLanguage(files.filter(({ role, skipped }) => role === "source" && !skipped));
  const total = lines.reduce((sum, [, count]) => sum + count, 0);
  return lines
    .filter(([, count]) => count >= total * NOTABLE_SHARE)
    .map(([language]) => language)
    .sort((left, right) => Number(MARKUP.includes(left)) - Number(MARKUP.includes(right)));
}

export function findMainLanguage(files: readonly MeasuredFile[]): string | undefined {
  return listNotableLanguages(files)[0];
}
