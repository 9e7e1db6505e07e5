import { posix } from "node:path";
import { getFolder } from "../paths.js";
import type { Source } from "./mask.js";
import { findNearest } from "./paths.js";
import { matchReferences, type TemplateReference } from "./references.js";

/** A name that a filter or an operator continues is computed. */
const TAG = /\{%[-+~]?\s*(?:extends|include|import|from|embed|use)\s+["']([^"'\n]+)["'](?! ?[|~+])/g;

/** The templates that a Django, Jinja, Nunjucks or Twig template names. */
export function readJinjaReferences(source: Source): TemplateReference[] {
  return matchReferences(source, [TAG]);
}

/** `namesakes` are at least the files that have the name's last part. */
export function findJinjaTemplate(from: string, name: string, namesakes: readonly string[]): string[] {
  if (name.startsWith(".")) {
    const beside = posix.join(getFolder(from), name);
    return namesakes.filter((path) => path === beside);
  }
  // A template that extends its own name overrides another app's.
  const candidates = namesakes.filter(
    (path) => path !== from && !path.endsWith(".py") && `/${path}`.endsWith(`/templates/${name}`),
  );
  // Between other apps' templates the settings decide, and those aren't read.
  const own = candidates.filter((path) => from.startsWith(path.slice(0, -`templates/${name}`.length)));
  const nearest = findNearest(from, candidates.length > 1 ? own : candidates);
  return nearest ? [nearest] : [];
}
