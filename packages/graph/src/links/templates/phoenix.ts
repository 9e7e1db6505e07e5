import { posix } from "node:path";
import { getFileName, getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import { type Convention, createDefinitionEnd, type Edge, type End, holdsLine } from "../convention.js";
import { getExtension, getStem, splitAtFolder } from "../paths.js";
import { findLine, findMatches, type Source } from "../source/source.js";

const EXTENSIONS = ["heex", "eex", "leex"];
const CONTROLLER_ENDING = "_controller.ex";
/** `render(conn, :show)`, or `|> render("show.html")`. */
const RENDER = /(?<![\w.])render[ (]\s*(?:\w+,\s*)?(?::(\w+)|"(\w+)\.(\w+)")/g;
const EMBED = /\bembed_templates[ (]"([\w/.-]*)\*(?:\.html)?"/g;
const RENDERS_BESIDE = /\buse [\w.]+(?:, :\w*live_(?:view|component)|\.Live(?:View|Component))\b/;

const isTemplate = (path: string) => EXTENSIONS.includes(getExtension(path));
const createTemplateEnd = (path: string): End => ({ path, line: 1, relation: "template" });

/** A controller's `render`, and the template or the function of its HTML or JSON module that it names. */
export const phoenixRenders: Convention = {
  listSources(code, { path }) {
    if (path.endsWith(CONTROLLER_ENDING)) return [path];
    const owner = isTemplate(path)
      ? getFolder(path)
      : /_(?:html|json|view)\.ex$/.test(path)
        ? path
        : undefined;
    const name = owner && getStem(owner).replace(/_(?:html|json|view)$/, "");
    return name ? code.listFilesWithStem(`${name}_controller`).filter((each) => each.endsWith(".ex")) : [];
  },

  async readEdges(code, path) {
    const source = await code.readSource(path);
    const otherViews = findMatches(source, /\bput_view\b/g).map(({ index }) => findLine(source, index));
    const functions = code.definitionsOf(path).filter(({ kind }) => kind === "function");
    // After `put_view`, the templates are another module's: in one function, or as a plug in all.
    const withOtherView = otherViews.map((line) => functions.find((each) => holdsLine(each, line)));
    const edges: Edge[] = [];
    for (const { 1: atom, 2: name = atom ?? "", 3: format, index } of findMatches(source, RENDER)) {
      const line = findLine(source, index);
      if (withOtherView.some((each) => !each || holdsLine(each, line))) continue;
      for (const to of await findRendered(code, path, { name, format }))
        edges.push({ from: { path, line, relation: "view" }, to });
    }
    return edges;
  },
};

interface Rendered {
  readonly name: string;
  /** Without one, the request decides. */
  readonly format?: string;
}

/** Since Phoenix 1.7, views lie beside their controller. Before, they were in `templates` and `views`. */
async function findRendered(code: CodeReader, controller: string, rendered: Rendered): Promise<End[]> {
  const { name, format } = rendered;
  const base = controller.slice(0, -CONTROLLER_ENDING.length);
  const older = splitAtFolder(base, "controllers");
  const folders = [`${base}_html`, ...(older ? [`${older.root}templates/${older.rest}`] : [])];
  const templates = code
    .listFilesWithStem(name)
    .filter((path) => isTemplate(path) && folders.includes(getFolder(path)))
    .filter((path) => !format || getFileName(path).startsWith(`${name}.${format}.`));
  const functions = (format ? [format] : ["html", "json"]).flatMap((each) => {
    const path = `${base}_${each}.ex`;
    const definitions = code.has(path) ? code.definitionsOf(path) : [];
    const named = definitions.filter(
      (definition) => definition.name === name && definition.kind === "function",
    );
    return named.map((definition) => createDefinitionEnd({ path, definition }, "template"));
  });
  const view = `${older?.root}views/${older?.rest}_view.ex`;
  const clauses = code.has(view) ? findRenderClauses(await code.readSource(view), rendered) : [];
  return [...templates.map(createTemplateEnd), ...functions, ...clauses];
}

function findRenderClauses(view: Source, { name, format }: Rendered): End[] {
  return findMatches(view, /\bdef render\("(\w+)\.(\w+)"/g)
    .filter((match) => match[1] === name && (format ?? match[2]) === match[2])
    .map(({ index }) => ({ ...createTemplateEnd(view.path), line: findLine(view, index) }));
}

/** A LiveView and the template beside it, and a module and the templates that it embeds. */
export const phoenixOwnTemplates: Convention = {
  listSources(code, { path }) {
    if (path.endsWith(".ex")) return [path];
    if (!isTemplate(path)) return [];
    const embedding = code.listFilesWithAll("embed_templates").filter((each) => each.endsWith(".ex"));
    return [posix.join(getFolder(path), `${getStem(path)}.ex`), ...embedding].filter(code.has);
  },

  async readEdges(code, path) {
    const source = await code.readSource(path);
    const embedded = findMatches(source, EMBED).flatMap(({ 1: start = "", index }) => {
      const prefix = posix.join(getFolder(path), start);
      return code.paths
        .filter((each) => each.startsWith(prefix) && isTemplate(each) && !each.includes("/", prefix.length))
        .map((each) => ({
          from: { path, line: findLine(source, index), relation: "view" },
          to: createTemplateEnd(each),
        }));
    });
    const definitions = code.definitionsOf(path);
    const definition = definitions.find(({ kind }) => kind === "module");
    if (!definition || !RENDERS_BESIDE.test(source.code) || definitions.some(({ name }) => name === "render"))
      return embedded;
    const beside = EXTENSIONS.map((extension) => path.replace(/\.ex$/, `.html.${extension}`)).filter(
      code.has,
    );
    // Every callback of a LiveView gives its template values, or handles its events.
    const from = { ...createDefinitionEnd({ path, definition }, "view"), covers: definition };
    return [...embedded, ...beside.map((each) => ({ from, to: createTemplateEnd(each) }))];
  },
};
