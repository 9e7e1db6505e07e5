import { posix } from "node:path";
import { getFileName } from "../paths.js";
import type { Source } from "./mask.js";
import { splitAtFolder } from "./paths.js";
import { matchReferences, type TemplateReference } from "./references.js";

export const RAILS_EXTENSIONS = ["erb", "haml", "slim", "jbuilder", "builder"];

interface Files {
  /** By the name before its first dot. */
  listFilesWithStem(stem: string): readonly string[];
}

const FIRST_ARGUMENT =
  /\b(?:render(?:_to_string)?|partial!)[ (]\s*["':]([\w/]+)(?![\w/#.-]|["']? ?(?:\+|=>))/g;
const PARTIAL = /\bpartial(?::| =>) ["']([\w/]+)["']/g;
const TEMPLATE = /\brender[ (]:?(?:template|action)(?::| =>) ["':]([\w/]+)(?![\w/#])/g;
const LAYOUT = /\blayout(?::| =>)? ["']([\w/]+)["']/g;

/** A bare name is a template in a controller, and a partial anywhere else. */
export function readRailsReferences(source: Source): TemplateReference[] {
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

/** `ownFolder` is where a name without a folder is looked for first. */
export function findRailsTemplates(
  { from, ownFolder }: { from: string; ownFolder: string | undefined },
  name: string,
  files: Files,
): string[] {
  const root = splitAtFolder(from, "app")?.root;
  const folders = name.includes("/") ? [`${root}app/views`] : [ownFolder, `${root}app/views/application`];
  const found = folders.map((folder) => (folder ? listRailsFormats(files, posix.join(folder, name)) : []));
  return keepFormat(from, found.find((paths) => paths.length > 0) ?? []);
}

/** A template's files, one for each format. */
export function listRailsFormats(files: Files, base: string): string[] {
  return files
    .listFilesWithStem(getFileName(base))
    .filter((path) => path.startsWith(`${base}.`) && RAILS_EXTENSIONS.includes(posix.extname(path).slice(1)));
}

/** A template renders partials of its own format, where there are some. */
function keepFormat(from: string, templates: string[]): string[] {
  const getFormat = (path: string) => getFileName(path).split(".")[1];
  const alike = templates.filter((path) => getFormat(path) === getFormat(from));
  return alike.length > 0 ? alike : templates;
}
