import type { CodeReader } from "../code-reader.js";
import { type Convention, createDefinitionEnd, type Edge, type End, isLineOfSubject } from "../convention.js";
import { findModuleFile } from "../names/elixir.js";
import { type PhoenixRoute, readPhoenixRoutes } from "./phoenix-routes.js";

const isRouter = (path: string) => /router\.ex$|\/routers?\/[^/]+\.ex$/.test(path);

/** A route, and the controller's action, the LiveView or the plug that handles it. */
export const phoenixRoutes: Convention = {
  listSources(code, { path }) {
    if (!path.endsWith(".ex")) return [];
    const names = code.definitionsOf(path).filter(({ kind }) => kind === "module");
    return [path, ...code.listFilesWithAny(names.map(({ name }) => name))].filter(isRouter);
  },

  async readEdges(code, path, subject) {
    const ownNames = new Set(code.definitionsOf(subject.path).map(({ name }) => name));
    const edges: Edge[] = [];
    for (const route of readPhoenixRoutes(await code.readSource(path))) {
      const { line, module } = route;
      const mayTouch =
        path === subject.path
          ? isLineOfSubject(subject, path, line)
          : ownNames.has(module.split(".").at(-1) ?? "");
      const file = mayTouch ? await findModuleFile(code, path, module) : undefined;
      for (const to of file ? findHandlers(code, file, route) : [])
        edges.push({ from: { path, line, relation: "route" }, to });
    }
    return edges;
  },
};

/** If a macro gives the module all of them, the module stands for its functions. */
function findHandlers(code: CodeReader, path: string, { module, actions }: PhoenixRoute): End[] {
  const definitions = code.definitionsOf(path);
  const owner = definitions.find(({ kind, name }) => kind === "module" && `.${module}`.endsWith(`.${name}`));
  if (!owner || actions.length === 0) return [];
  const functions = definitions.filter(
    ({ kind, name, depth, start_line }) =>
      kind === "function" &&
      actions.includes(name) &&
      depth === owner.depth + 1 &&
      owner.start_line <= start_line &&
      start_line <= owner.end_line,
  );
  return (functions.length > 0 ? functions : [owner]).map((definition) =>
    createDefinitionEnd({ path, definition }, "handler"),
  );
}
