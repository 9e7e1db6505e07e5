import { getFileName, getFolder } from "@gromit/text/internal";
import type { DeclaredName } from "../../contract/links.js";
import type { CodeReader } from "../code-reader.js";
import {
  type Convention,
  createDefinitionEnd,
  type Edge,
  type End,
  listSubjectDefinitions,
} from "../convention.js";
import { expandPythonName, findPythonModule, resolvePythonName } from "../names/python.js";
import { getStem } from "../paths.js";
import { type Argument, findCalls, findKeyword, listWrappedNames, readArguments } from "../source/calls.js";
import { findLine, readString, type Source } from "../source/source.js";

const ROUTE = /(?<![\w.])(path|re_path|url)\(/g;
/** Django REST framework's routers. */
const REGISTRATION = /router\.(register)\(/g;

export const djangoRoutes: Convention = {
  listSources(code, subject) {
    const { path, definition } = subject;
    if (!path.endsWith(".py")) return [];
    const urlFiles = new Set(code.listFilesWithAll("urlpatterns").filter((file) => file.endsWith(".py")));
    if (urlFiles.size === 0) return [];

    const names = listSubjectDefinitions(code, subject)
      .filter(({ name, depth }) => depth === 0 && name !== "urlpatterns")
      .map(({ name }) => name);
    const moduleName = getStem(path) === "__init__" ? getFileName(getFolder(path)) : getStem(path);
    const mayBeIncluded = urlFiles.has(path) && (!definition || definition.name === "urlpatterns");
    const including = mayBeIncluded ? code.listFilesWithAll("include", moduleName) : [];
    const users = new Set(listUsers(code, path));
    const naming = code.listFilesWithAny(names).filter((file) => users.has(file));
    return [path, ...including, ...naming].filter((file) => urlFiles.has(file));
  },

  async readEdges(code, path) {
    const source = await code.readSource(path);
    const edges: Edge[] = [];
    for (const call of [...findCalls(source, ROUTE), ...findCalls(source, REGISTRATION)]) {
      const target = findKeyword(call, "view") ?? call.args[1];
      if (!target) continue;
      const findEnd = target.text.startsWith("include(") ? findIncluded : findView;
      const to = await findEnd(code, source, target);
      if (to) edges.push({ from: { path, line: findLine(source, target.offset), relation: "route" }, to });
    }
    return edges;
  },
};

/** The files that import a module, directly or through the modules that usually re-export views. */
function listUsers(code: CodeReader, path: string, hops = 2): string[] {
  const importers = code.importersOf(path);
  const gathering = hops > 0 ? importers.filter((file) => ["__init__", "views"].includes(getStem(file))) : [];
  return [...importers, ...gathering.flatMap((file) => listUsers(code, file, hops - 1))];
}

export function readDjangoUrlNames(source: Source): DeclaredName[] {
  return findCalls(source, ROUTE).flatMap((call) => {
    const name = readString(findKeyword(call, "name")?.text);
    return name
      ? [{ name, kind: "route", start_line: call.line, end_line: findLine(source, call.end - 1) }]
      : [];
  });
}

async function findView(code: CodeReader, source: Source, target: Argument): Promise<End | undefined> {
  const names = listWrappedNames(source, target);
  // A wrapper of a library's view is not the handler, but a class called as `Feed()` is.
  const wrapped = names.find((name) => name.endsWith(".as_view"))?.slice(0, -".as_view".length) ?? names[0];
  const view = wrapped ? await resolvePythonName(code, source.path, wrapped) : undefined;
  // The methods of a class handle its route.
  return view && { ...createDefinitionEnd(view, "handler"), covers: view.definition };
}

async function findIncluded(code: CodeReader, source: Source, target: Argument): Promise<End | undefined> {
  const [first] = readArguments(source, target.offset + "include".length);
  const [included] = first?.text.startsWith("(") ? readArguments(source, first.offset) : [first];
  if (!included) return undefined;
  const list = await resolvePythonName(code, source.path, included.text);
  if (list) return createDefinitionEnd(list, "route");
  const moduleName =
    readString(included.text) ?? (await expandPythonName(code, source.path, included.text))[0];
  const path = moduleName && findPythonModule(code, source.path, moduleName);
  if (!path) return undefined;
  const patterns = code.definitionsOf(path).find(({ name }) => name === "urlpatterns");
  return patterns && { path, line: patterns.start_line, relation: "route" };
}
