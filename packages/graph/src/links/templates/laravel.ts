import { posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import { splitAtFolder } from "../paths.js";
import { findCalls } from "../source/calls.js";
import { readString, type Source } from "../source/source.js";
import { matchReferences, type TemplateEngine, type TemplateReference } from "./named-templates.js";

const VIEWS = "resources/views";
const BLADE = ".blade.php";

const IN_CODE = [
  /(?<![\w$:])(?:view|markdown|View::make|view\(\)->make)\(\s*["']([\w./-]+)["'](?=\s*[,)])/g,
  /\bRoute::view\(\s*["'][^"'\n]*["'],\s*["']([\w./-]+)["']/g,
  /\b(?:view|markdown): ["']([\w./-]+)["'](?=\s*[,)])/g,
];
const DIRECTIVE = /(?<!@)@(?:extends|include|includeIf|each|component) ?\(\s*["']([\w./-]+)["'](?=\s*[,)])/g;
const CONDITIONAL_DIRECTIVE = /(?<!@)@(includeWhen|includeUnless) ?\(/g;
const COMPONENT_TAG = /<x-([\w.-]+)(?![\w.:-])/g;

export const laravelTemplates: TemplateEngine = {
  isSource: (path) => path.endsWith(".php"),

  listSearchTexts(path) {
    const name = path.endsWith(BLADE) ? splitAtFolder(path, VIEWS)?.rest.slice(0, -BLADE.length) : undefined;
    if (!name) return [];
    // A component's tag leaves out its folder, and `index`.
    return [name.startsWith("components/") ? name.replace(/^components\/|\/index$/g, "") : name];
  },

  readReferences: (source) =>
    source.path.endsWith(BLADE) ? readBlade(source) : matchReferences(source, IN_CODE),

  resolve(code, from, name) {
    const file = name.replaceAll(".", "/");
    const files = file.startsWith("components/") ? [file, `${file}/index`] : [file];
    const root = foldersAbove(from).find((folder) => code.has(posix.join(folder, "artisan")));
    const roots = root ? [root] : foldersAbove(from);
    const candidates = roots.flatMap((folder) =>
      files.map((path) => posix.join(folder, VIEWS, path + BLADE)),
    );
    return candidates.filter(code.has).slice(0, 1);
  },
};

function readBlade(source: Source): TemplateReference[] {
  const conditional = findCalls(source, CONDITIONAL_DIRECTIVE).flatMap(({ args: [, template] }) => {
    const name = readString(template?.text);
    return template && name ? [{ name, offset: template.offset }] : [];
  });
  const components = matchReferences(source, [COMPONENT_TAG]).map(({ name, offset }) => ({
    name: `components.${name}`,
    offset,
  }));
  return [...matchReferences(source, [DIRECTIVE]), ...conditional, ...components];
}
