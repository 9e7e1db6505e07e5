import { getFolder } from "@gromit/text/internal";
import {
  findRailsTemplates,
  listRailsFormats,
  RAILS_EXTENSIONS,
  readRailsReferences,
} from "@gromit/text/internal/source";
import type { CodeReader } from "../code-reader.js";
import { type Convention, createDefinitionEnd, type Edge } from "../convention.js";
import { getExtension, getStem, splitAtFolder } from "../paths.js";
import { findLine, findMatches } from "../source/source.js";
import type { TemplateEngine } from "./named-templates.js";

/** The classes whose public methods render the template of their own name. */
const RENDERERS = [
  { folder: "app/controllers", ending: "_controller.rb", kept: "" },
  { folder: "app/mailers", ending: "_mailer.rb", kept: "_mailer" },
];

export const railsTemplates: TemplateEngine = {
  isSource: (path) => isView(path) || (`/${path}`.includes("/app/") && isRuby(path)),
  listSearchTexts: (path) => (isView(path) ? [getStem(path), getStem(path).replace(/^_/, "")] : []),
  readReferences: readRailsReferences,

  resolve(code, from, name) {
    const ownFolder = isView(from) ? getFolder(from) : findViewFolder(from);
    return findRailsTemplates({ from, ownFolder }, name, code);
  },
};

/** An action and the template of its name, and a view component and the template beside it. */
export const railsImplicitTemplates: Convention = {
  listSources(code, { path }) {
    if (path.endsWith("_component.rb") || findViewFolder(path)) return [path];
    if (!RAILS_EXTENSIONS.includes(getExtension(path))) return [];
    const view = splitAtFolder(path, "app/views");
    if (!view) return [`${getFolder(path)}/${getStem(path)}.rb`].filter(code.has);
    const owner = getFolder(view.rest);
    return RENDERERS.map(
      ({ folder, ending, kept }) => `${view.root}${folder}/${owner}${ending.slice(kept.length)}`,
    ).filter(code.has);
  },

  async readEdges(code, path) {
    const viewFolder = findViewFolder(path);
    if (!viewFolder) return readComponentEdges(code, path);
    const source = await code.readSource(path);
    const [firstPrivate] = findMatches(source, /\b(?:private|protected)$/gm);
    const lastPublicLine = firstPrivate ? findLine(source, firstPrivate.index) : Number.POSITIVE_INFINITY;
    return code
      .definitionsOf(path)
      .filter(({ kind, start_line }) => kind === "method" && start_line < lastPublicLine)
      .flatMap((definition) =>
        listRailsFormats(code, `${viewFolder}/${definition.name}`).map((template) => ({
          from: createDefinitionEnd({ path, definition }, "view"),
          to: { path: template, line: 1, relation: "template" },
        })),
      );
  },
};

function readComponentEdges(code: CodeReader, path: string): Edge[] {
  const definition = code.definitionsOf(path).find(({ kind }) => kind === "class");
  if (!definition || !path.endsWith("_component.rb")) return [];
  return listRailsFormats(code, path.slice(0, -".rb".length)).map((template) => ({
    from: createDefinitionEnd({ path, definition }, "view"),
    to: { path: template, line: 1, relation: "template" },
  }));
}

function isRuby(path: string): boolean {
  return path.endsWith(".rb") || RAILS_EXTENSIONS.includes(getExtension(path));
}

function isView(path: string): boolean {
  return RAILS_EXTENSIONS.includes(getExtension(path)) && splitAtFolder(path, "app/views") !== undefined;
}

function findViewFolder(path: string): string | undefined {
  for (const { folder, ending, kept } of RENDERERS) {
    const split = path.endsWith(ending) ? splitAtFolder(path, folder) : undefined;
    if (split) return `${split.root}app/views/${split.rest.slice(0, -ending.length)}${kept}`;
  }
  return undefined;
}
