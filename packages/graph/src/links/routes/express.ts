import type { CodeReader } from "../code-reader.js";
import { type Convention, createDefinitionEnd, type Edge, type End } from "../convention.js";
import {
  findDefaultExport,
  findScriptModule,
  readScriptBindings,
  resolveScriptName,
  type ScriptBinding,
} from "../names/script.js";
import { isScript } from "../paths.js";
import { type Argument, type Call, findCalls, listWrappedNames, readChain } from "../source/calls.js";
import { findLine, findMatches, type Source } from "../source/source.js";

const VERBS = ["get", "post", "put", "patch", "delete", "head", "options", "all"];
const METHOD_CALL = /(?<![\w$])[\w$]+\s*\.(get|post|put|patch|delete|head|options|all|route|use)\(/g;
const CREATION = /(?<![\w$])([\w$]+)(?:: [\w.]+)? = (?:new )?(?:express|(?:express\.)?Router)\(/g;
/** A router that is handed in is known only by its name. An HTTP client has the same methods. */
const USUAL_NAME = /^app$|[rR]outer$/;

export const expressRoutes: Convention = {
  listSources(code, { path }) {
    if (!isScript(path) || code.listFilesWithAll("express").length === 0) return [];
    const routing = new Set(code.listFilesWithAny(["express", "router", "app"]));
    return [path, ...code.importersOf(path)].filter((file) => isScript(file) && routing.has(file));
  },

  async readEdges(code, path) {
    const source = await code.readSource(path);
    const calls = listRouterCalls(source);
    const bindings = calls.length > 0 ? readScriptBindings(source) : [];
    const edges: Edge[] = [];
    for (const { name, args } of calls) {
      // The arguments before the last are middleware.
      const target = args.at(-1);
      const to =
        target && (await (name === "use" ? findMounted : findHandler)(code, source, bindings, target));
      if (to) edges.push({ from: { path, line: findLine(source, target.offset), relation: "route" }, to });
    }
    return edges;
  },
};

function listRouterCalls(source: Source): Call[] {
  const routers = findMatches(source, CREATION).map((match) => match[1]);
  return findCalls(source, METHOD_CALL).flatMap((first) => {
    const receiver = /^[\w$]+/.exec(source.mask.slice(first.start, first.end))?.[0] ?? "";
    if (!routers.includes(receiver) && !USUAL_NAME.test(receiver)) return [];
    const chain = readChain(source, first);
    if (first.name === "route") return chain.filter(({ name }) => VERBS.includes(name));
    return chain.filter(({ name, args }) => name === "use" || (VERBS.includes(name) && args.length > 1));
  });
}

async function findHandler(
  code: CodeReader,
  source: Source,
  bindings: readonly ScriptBinding[],
  target: Argument,
): Promise<End | undefined> {
  const names = listWrappedNames(source, target);
  const name = names.find((candidate) => candidate.endsWith(".bind")) ?? names[0];
  const handler = name ? await resolveScriptName(code, source, bindings, name) : undefined;
  return handler && createDefinitionEnd(handler, "handler");
}

/** The router in `app.use("/users", users)`. Other middleware is no route. */
async function findMounted(
  code: CodeReader,
  source: Source,
  bindings: readonly ScriptBinding[],
  { text }: Argument,
): Promise<End | undefined> {
  const binding = bindings.find(({ local }) => local === text);
  const specifier = binding?.specifier ?? /^require\(["']([^"']+)["']\)$/.exec(text)?.[1];
  const path = specifier && findScriptModule(code, source.path, specifier);
  if (!path) return undefined;
  const mounted = await code.readSource(path);
  const name = binding?.imported ?? (await findDefaultExport(code, path)).found?.definition.name;
  const creation = findMatches(mounted, CREATION).find((match) => match[1] === name);
  return creation && { path, line: findLine(mounted, creation.index), relation: "route" };
}
