import { getFileName, getFolder } from "@gromit/text/internal";
import { type Convention, createDefinitionEnd, type Edge, touchesSubject } from "../convention.js";
import { resolvePythonName } from "../names/python.js";
import { splitAtFolder } from "../paths.js";
import { readLines } from "../source/blocks.js";
import { findDjangoTemplate } from "./django.js";

/** What each generic view adds to its model's name, when it names no template. */
const SUFFIXES = [
  { view: "ListView", suffix: "_list.html" },
  { view: "DetailView", suffix: "_detail.html" },
  { view: "CreateView", suffix: "_form.html" },
  { view: "UpdateView", suffix: "_form.html" },
  { view: "DeleteView", suffix: "_confirm_delete.html" },
];

export const djangoGenericViews: Convention = {
  listSources(code, { path }) {
    if (path.endsWith(".py")) return [path];
    if (!splitAtFolder(path, "templates")) return [];
    return SUFFIXES.filter(({ suffix }) => path.endsWith(suffix))
      .flatMap(({ view, suffix }) => code.listFilesWithAll(view, getFileName(path).slice(0, -suffix.length)))
      .filter((source) => source.endsWith(".py"));
  },

  async readEdges(code, path, subject) {
    const source = await code.readSource(path);
    if (!SUFFIXES.some(({ view }) => source.mask.includes(view))) return [];
    const edges: Edge[] = [];
    for (const definition of code.definitionsOf(path).filter(({ kind }) => kind === "class")) {
      if (path === subject.path && !touchesSubject(subject, path, definition)) continue;
      const body = readLines(source, definition.start_line, definition.end_line);
      const bases: string[] = /\bclass \w+\(([^()]*)/.exec(body)?.[1]?.match(/\w+/g) ?? [];
      const suffix = SUFFIXES.find(({ view }) => bases.includes(view))?.suffix;
      const modelName = /^ +model = ([\w.]+)/m.exec(body)?.[1];
      if (!suffix || !modelName || body.includes("template_name")) continue;

      const model = await resolvePythonName(code, path, modelName);
      if (!model) continue;
      const app = getFileName(getFolder(model.path).replace(/\/models$/, ""));
      const [template] = findDjangoTemplate(
        code,
        path,
        `${app}/${model.definition.name.toLowerCase()}${suffix}`,
      );
      const from = createDefinitionEnd({ path, definition }, "view");
      if (template) edges.push({ from, to: { path: template, line: 1, relation: "template" } });
    }
    return edges;
  },
};
