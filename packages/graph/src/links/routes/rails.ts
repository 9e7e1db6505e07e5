import type { DeclaredName } from "../../contract/links.js";
import type { Convention } from "../convention.js";
import { splitAtFolder } from "../paths.js";
import type { Source } from "../source/source.js";
import { findActionEnds } from "./actions.js";
import { readRailsRoutes } from "./rails-routes.js";

export function isRailsRoutesFile(path: string): boolean {
  return path.endsWith(".rb") && /(?:^|\/)config\/routes(?:\.rb$|\/)/.test(path);
}

export const railsRoutes: Convention = {
  listSources(code, { path }) {
    if (isRailsRoutesFile(path)) return [path];
    const root = path.endsWith("_controller.rb") ? splitAtFolder(path, "app/controllers")?.root : undefined;
    if (root === undefined) return [];
    return code.paths.filter((file) => file.startsWith(`${root}config/routes`) && isRailsRoutesFile(file));
  },

  async readEdges(code, path, subject) {
    const root = splitAtFolder(path, "config")?.root;
    return readRailsRoutes(await code.readSource(path)).flatMap(({ line, controller, actions }) => {
      const file = `${root}app/controllers/${controller}_controller.rb`;
      if (!code.has(file) || (subject.path !== path && subject.path !== file)) return [];
      return findActionEnds(code, file, actions).map((to) => ({
        from: { path, line, relation: "route" },
        to,
      }));
    });
  },
};

/** Code calls a route by its helpers, so those are the names. */
export function readRailsRouteNames(source: Source): DeclaredName[] {
  const helpers = readRailsRoutes(source).flatMap(({ line, names }) =>
    names.flatMap((name) => [`${name}_path`, `${name}_url`]).map((name) => ({ name, line })),
  );
  return helpers.map(({ name, line }) => ({ name, kind: "route", start_line: line, end_line: line }));
}
