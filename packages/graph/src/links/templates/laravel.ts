import { findBladeTemplate, readBladeReferences } from "@gromit/text/internal/source";
import { splitAtFolder } from "../paths.js";
import { matchReferences, type TemplateEngine } from "./named-templates.js";

const VIEWS = "resources/views";
const BLADE = ".blade.php";

const IN_CODE = [
  /(?<![\w$:])(?:view|markdown|View::make|view\(\)->make)\(\s*["']([\w./-]+)["'](?=\s*[,)])/g,
  /\bRoute::view\(\s*["'][^"'\n]*["'],\s*["']([\w./-]+)["']/g,
  /\b(?:view|markdown): ["']([\w./-]+)["'](?=\s*[,)])/g,
];

export const laravelTemplates: TemplateEngine = {
  isSource: (path) => path.endsWith(".php"),

  listSearchTexts(path) {
    const name = path.endsWith(BLADE) ? splitAtFolder(path, VIEWS)?.rest.slice(0, -BLADE.length) : undefined;
    if (!name) return [];
    // A component's tag leaves out its folder, and `index`.
    return [name.startsWith("components/") ? name.replace(/^components\/|\/index$/g, "") : name];
  },

  readReferences: (source) =>
    source.path.endsWith(BLADE) ? readBladeReferences(source) : matchReferences(source, IN_CODE),

  resolve: (code, from, name) => findBladeTemplate(from, name, code.has),
};
