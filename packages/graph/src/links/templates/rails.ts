import { posix } from "node:path";
import { getFileName, getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { type Convention, createDefinitionEnd, type Edge } from "../convention.js";
import { getExtension, getStem, splitAtFolder } from "../paths.js";
import { findLine, findMatches, type Source } from "../source/source.js";
import { matchReferences, type TemplateEngine, type TemplateReference } from "./named-templates.js";

const EXTENSIONS = ["erb", "haml", "slim", "jbuilder", "builder"];

/** The classes whose public methods render the template of their own name. */
const RENDERERS = [
  { folder: "app/controllers", ending: "_controller.rb", kept: "" },
  { folder: "app/mailers", ending: "_mailer.rb", kept: "_mailer" },
];

const FIRST_ARGUMENT =
  /\b(?:render(?:_to_string)?|partial!)[ (]\s*["':]([\w/]+)(?![\w/#.-]|["']? ?(?:\+|=>))/g;
const PARTIAL = /\bpartial(?::| =>) ["']([\w/]+)["']/g;
const TEMPLATE = /\brender[ (]:?(?:template|action)(?::| =>) ["':]([\w/]+)(?![\w/#])/g;
const LAYOUT = /\blayout(?::| =>)? ["']([\w/]+)["']/g;

export const railsTemplates: TemplateEngine = {
  isSource: (path) => isView(path) || (`/${path}`.includes("/app/") && isRuby(path)),
  listSearchTexts: (path) => (isView(path) ? [getStem(path), getStem(path).replace(/^_/, "")] : []),
  readReferences,

  resolve(code, from, name) {
    const root = splitAtFolder(from, "app")?.root;
    const ownFolder = isView(from) ? getFolder(from) : findViewFolder(from);
    const folders = name.includes("/") ? [`${root}app/views`] : [ownFolder, `${root}app/views/application`];
    const found = folders.map((folder) => (folder ? listFormats(code, posix.join(folder, name)) : []));
    return keepFormat(from, found.find((paths) => paths.length > 0) ?? []);
  },
};

/** An action and the template of its name, and a view component and the template beside it. */
export const railsImplicitTemplates: Convention = {
  listSources(code, { path }) {
    if (path.endsWith("_component.rb") || findViewFolder(path)) return [path];
    if (!EXTENSIONS.includes(getExtension(path))) return [];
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
        listFormats(code, `${viewFolder}/${definition.name}`).map((template) => ({
          from: createDefinitionEnd({ path, definition }, "view"),
          to: { path: template, line: 1, relation: "template" },
        })),
      );
  },
};

function readComponentEdges(code: CodeReader, path: string): Edge[] {
  const definition = code.definitionsOf(path).find(({ kind }) => kind === "class");
  if (!definition || !path.endsWith("_component.rb")) return [];
  return listFormats(code, path.slice(0, -".rb".length)).map((template) => ({
    from: createDefinitionEnd({ path, definition }, "view"),
    to: { path: template, line: 1, relation: "template" },
  }));
}

/** A bare name is a template in a controller, and a partial anywhere else. */
function readReferences(source: Source): TemplateReference[] {
  const isController = source.path.endsWith(".rb") && /\/(?:controllers|mailers)\//.test(source.path);
  const rename = (pattern: RegExp, change: (name: string) => string) =>
    matchReferences(source, [pattern]).map(({ name, offset }) => ({ name: change(name), offset }));
  const toPartial = (name: string) => `${name.slice(0, name.lastIndexOf("/") + 1)}_${getFileName(name)}`;
  return [
    ...rename(FIRST_ARGUMENT, isController ? String : toPartial),
    ...rename(LAYOUT, isController ? (name) => `layouts/${name}` : toPartial),
    ...rename(PARTIAL, toPartial),
    ...matchReferences(source, [TEMPLATE]),
  ];
}

function isRuby(path: string): boolean {
  return path.endsWith(".rb") || EXTENSIONS.includes(getExtension(path));
}

function isView(path: string): boolean {
  return EXTENSIONS.includes(getExtension(path)) && splitAtFolder(path, "app/views") !== undefined;
}

function findViewFolder(path: string): string | undefined {
  for (const { folder, ending, kept } of RENDERERS) {
    const split = path.endsWith(ending) ? splitAtFolder(path, folder) : undefined;
    if (split) return `${split.root}app/views/${split.rest.slice(0, -ending.length)}${kept}`;
  }
  return undefined;
}

/** A template's files, one for each format. */
function listFormats(code: CodeReader, base: string): string[] {
  return code
    .listFilesWithStem(getFileName(base))
    .filter((path) => path.startsWith(`${base}.`) && EXTENSIONS.includes(getExtension(path)));
}

/** A template renders partials of its own format, where there are some. */
function keepFormat(from: string, templates: readonly string[]): readonly string[] {
  const getFormat = (path: string) => getFileName(path).split(".")[1];
  const alike = templates.filter((path) => getFormat(path) === getFormat(from));
  return alike.length > 0 ? alike : templates;
}
