import { posix } from "node:path";
import { getFileName, getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import type { Convention, Edge } from "../convention.js";
import { findDefaultExport, findScriptModule, readScriptBindings } from "../names/script.js";
import { getExtension, getStem, isScript } from "../paths.js";
import { findLine, findMatches, type Source } from "../source/source.js";

const STYLESHEET_EXTENSIONS = ["css", "scss", "less", "sass"];
const FILE_NAME = /(["'])([\w@~$./-]+\.(?:css|scss|sass|less))\1/g;
/** What comes before the name: an import, Angular's `styleUrls`, or the `src` of a style block. */
const LOADER = /(?:\b(?:import|from) |\b(?:import|require)\(|\bstyleUrls?: [^:]*|<style [^<>]*src=)$/;
const LOADER_LENGTH = 200;
const MEMBER = /(?<![\w$.])([\w$]+)(?:\.(\w+)|\[["']([\w-]+)["']\])/g;

/** A component and the stylesheet that it loads. With CSS modules, also each class and its uses. */
export const stylesheets: Convention = {
  listSources(code, { path }) {
    if (isComponentFile(path)) return [path];
    const isStylesheet = STYLESHEET_EXTENSIONS.includes(getExtension(path));
    return isStylesheet ? code.listFilesWithAll(getFileName(path)).filter(isComponentFile) : [];
  },

  async readEdges(code, path, subject) {
    const source = await code.readSource(path);
    const edges: Edge[] = [];
    for (const { 2: specifier = "", index } of findMatches(source, FILE_NAME)) {
      if (!LOADER.test(source.code.slice(Math.max(index - LOADER_LENGTH, 0), index))) continue;
      const stylesheet = findStylesheet(code, path, specifier);
      if (!stylesheet || (subject.path !== path && subject.path !== stylesheet)) continue;
      const covers = await findComponent(code, path, stylesheet);
      const from = { path, line: findLine(source, index), relation: "component", covers };
      // A class on the first line is not the whole stylesheet.
      if (subject.path === path || !subject.definition)
        edges.push({ from, to: { path: stylesheet, line: 1, relation: "stylesheet" } });
      if (!subject.definition) continue;
      // A rule may hold other classes than the one asked about.
      const className = subject.path === stylesheet ? subject.definition.name : undefined;
      const uses = readClassEdges(code, source, { specifier, stylesheet });
      edges.push(...uses.filter(({ to }) => className === undefined || to.name === className));
    }
    return edges;
  },
};

function isComponentFile(path: string): boolean {
  return isScript(path) || ["vue", "svelte", "astro"].includes(getExtension(path));
}

function findStylesheet(code: CodeReader, from: string, specifier: string): string | undefined {
  const beside = posix.join(getFolder(from), specifier);
  return code.has(beside) ? beside : findScriptModule(code, from, specifier);
}

/** The definition that a stylesheet is for: the one named after it or its file, or else the default export. */
async function findComponent(code: CodeReader, path: string, stylesheet: string) {
  const fold = (name: string) => name.replace(/[-_]|component$/gi, "").toLowerCase();
  const stems = [getStem(stylesheet), getStem(path)].map(fold);
  const named = code
    .definitionsOf(path)
    .find(({ name, depth }) => depth === 0 && /^[A-Z]/.test(name) && stems.includes(fold(name)));
  return named ?? (await findDefaultExport(code, path)).found?.definition;
}

function readClassEdges(
  code: CodeReader,
  source: Source,
  { specifier, stylesheet }: { specifier: string; stylesheet: string },
): Edge[] {
  const binding = readScriptBindings(source).find(
    (found) => found.specifier === specifier && !found.imported,
  );
  if (!binding) return [];
  const classes = code.definitionsOf(stylesheet).filter(({ kind }) => kind === "class");
  return findMatches(source, MEMBER)
    .filter((match) => match[1] === binding.local)
    .flatMap(({ 2: member, 3: key, index }) =>
      classes
        .filter(({ name }) => name === (member ?? key) || toCamelCase(name) === member)
        .map(({ name, start_line }) => ({
          from: { path: source.path, line: findLine(source, index), relation: "component" },
          to: { path: stylesheet, line: start_line, relation: "stylesheet", name },
        })),
    );
}

function toCamelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}
