import { posix } from "node:path";
import { foldersAbove } from "../paths.js";
import { readArguments } from "./brackets.js";
import { findMatches, readString, type Source } from "./mask.js";
import { matchReferences, type TemplateReference } from "./references.js";

const DIRECTIVE = /(?<!@)@(?:extends|include|includeIf|each|component) ?\(\s*["']([\w./-]+)["'](?=\s*[,)])/g;
const CONDITIONAL_DIRECTIVE = /(?<!@)@(?:includeWhen|includeUnless) ?\(/g;
const COMPONENT_TAG = /<x-([\w.-]+)(?![\w.:-])/g;

/** The views that a Blade template names, with dots, as `view()` takes them. */
export function readBladeReferences(source: Source): TemplateReference[] {
  const conditional = findMatches(source, CONDITIONAL_DIRECTIVE).flatMap(({ 0: whole, index }) => {
    const [, template] = readArguments(source, index + whole.length - 1);
    const name = readString(template?.text);
    return template && name ? [{ name, offset: template.offset }] : [];
  });
  const components = matchReferences(source, [COMPONENT_TAG]).map(({ name, offset }) => ({
    name: `components.${name}`,
    offset,
  }));
  return [...matchReferences(source, [DIRECTIVE]), ...conditional, ...components];
}

export function findBladeTemplate(from: string, name: string, has: (path: string) => boolean): string[] {
  const file = name.replaceAll(".", "/");
  const files = file.startsWith("components/") ? [file, `${file}/index`] : [file];
  const root = foldersAbove(from).find((folder) => has(posix.join(folder, "artisan")));
  const roots = root ? [root] : foldersAbove(from);
  const candidates = roots.flatMap((folder) =>
    files.map((path) => posix.join(folder, "resources/views", `${path}.blade.php`)),
  );
  return candidates.filter(has).slice(0, 1);
}
