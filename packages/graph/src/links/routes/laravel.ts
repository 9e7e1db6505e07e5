import type { DeclaredName } from "../../contract/links.js";
import type { Convention, Edge } from "../convention.js";
import { findPhpClass, getShortName } from "../names/php.js";
import { getStem } from "../paths.js";
import type { Source } from "../source/source.js";
import { findActionEnds } from "./actions.js";
import { readLaravelRoutes } from "./laravel-routes.js";

export function isLaravelRoutesFile(path: string): boolean {
  return path.endsWith(".php") && /(?:^|\/)routes(?:\/|\.php$)/i.test(path);
}

export const laravelRoutes: Convention = {
  listSources(code, { path }) {
    if (!path.endsWith(".php")) return [];
    return [path, ...code.listFilesWithAll(getStem(path))].filter(isLaravelRoutesFile);
  },

  async readEdges(code, path, subject) {
    const edges: Edge[] = [];
    for (const { start_line, controller, actions } of readLaravelRoutes(await code.readSource(path))) {
      if (!controller || (subject.path !== path && getShortName(controller) !== getStem(subject.path)))
        continue;
      const file = await findPhpClass(code, path, controller);
      const from = { path, line: start_line, relation: "route" };
      if (file) edges.push(...findActionEnds(code, file, actions).map((to) => ({ from, to })));
    }
    return edges;
  },
};

export function readLaravelRouteNames(source: Source): DeclaredName[] {
  return readLaravelRoutes(source).flatMap(({ names, start_line, end_line }) =>
    names.map((name) => ({ name, kind: "route", start_line, end_line })),
  );
}
