import { posix } from "node:path";
import { foldersAbove, getFolder, isWithin } from "@gromit/text/internal";
import { findFolderWith, getExtension, getStem, isScript } from "../paths.js";
import { matchReferences, type TemplateEngine } from "./named-templates.js";

const EXTENSIONS = ["pug", "jade", "ejs", "hbs", "handlebars", "njk", "mustache", "html"];
const FOLDERS = ["views", "src/views", "app/views"];

const RENDER = /\b(?:res|response)(?:\.status\(\w+\))?\.render\(\s*["'`]([\w./-]+)["'`](?=\s*[,)])/g;
const PUG_INCLUDE = /^[ \t]*(?:extends|include) ([\w./-]+)/gm;
const INCLUDES = new Map([
  ["pug", PUG_INCLUDE],
  ["jade", PUG_INCLUDE],
  ["ejs", /<%[-=]? ?include ?\(?["']?([\w./-]+)/g],
]);

export const expressTemplates: TemplateEngine = {
  isSource: (path) => isScript(path) || INCLUDES.has(getExtension(path)),

  listSearchTexts(path) {
    const isView = EXTENSIONS.includes(getExtension(path)) && `/${path}`.includes("/views/");
    return isView || INCLUDES.has(getExtension(path)) ? [getStem(path)] : [];
  },

  readReferences: (source) => matchReferences(source, [INCLUDES.get(getExtension(source.path)) ?? RENDER]),

  resolve(code, from, name) {
    if (!isScript(from)) {
      const file = posix.join(getFolder(from), name);
      return [file, `${file}.${getExtension(from)}`].filter(code.has).slice(0, 1);
    }
    const root = findFolderWith(code, from, ["package.json"]) ?? ".";
    const files = [name, ...EXTENSIONS.map((extension) => `${name}.${extension}`)];
    const candidates = foldersAbove(from)
      .filter((folder) => isWithin(folder, root))
      .flatMap((folder) => FOLDERS.flatMap((views) => files.map((file) => posix.join(folder, views, file))));
    return candidates.filter((path) => code.has(path) && !isScript(path)).slice(0, 1);
  },
};
