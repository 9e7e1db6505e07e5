import { getFolder } from "@gromit/text/internal";
import type { CodeReader } from "../code-reader.js";
import {
  type Convention,
  createDefinitionEnd,
  type Edge,
  isLineOfSubject,
  listSubjectDefinitions,
} from "../convention.js";
import { type GoFunction, resolveGoName } from "../names/go.js";
import { type Argument, type Call, findCalls, listWrappedNames } from "../source/calls.js";
import { findLine, type Source } from "../source/source.js";

const VERBS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
/** The methods that register a handler for a path, in net/http, gorilla, gin, echo and chi. */
const WITH_PATH = [
  ...["Handle", "HandleFunc", "Any", "Match", "Add", "Method", "MethodFunc", ...VERBS],
  ...["Get", "Post", "Put", "Patch", "Delete", "Head", "Options"],
];
/** gorilla's, which follow `Path` or `Methods`. */
const CHAINED = ["Handler", "HandlerFunc"];
const REGISTRATION = new RegExp(`\\.\\s*(${[...WITH_PATH, ...CHAINED].join("|")})\\(`, "g");
/** A path, perhaps after a method or a prefix: `"GET /a"`, `base+"/a"`. */
const PATH = /^(?:[\w.]+ ?\+ ?)?["`](?:[A-Z]+ )?(?:[/:*]|["`]$)/;
/** What a handler takes, or what a function that makes one returns. */
const HANDLER_TYPE = /\bResponseWriter\b|\b(?:gin|echo)\.Context\b|\.Handler(?:Func)?\b/;
const MIDDLEWARE = /\bhttp\.Handler(?:Func)?[,)]/;

export const goRoutes: Convention = {
  async listSources(code, subject) {
    const { path } = subject;
    if (!path.endsWith(".go")) return [];
    if (!HANDLER_TYPE.test((await code.readText(path)) ?? "")) return [path];
    const names = listSubjectDefinitions(code, subject)
      .filter(({ kind }) => kind === "function" || kind === "method")
      .map(({ name }) => name);
    const folder = getFolder(path);
    const canSee = (file: string) => getFolder(file) === folder || code.importsOf(file).includes(folder);
    return [path, ...code.listFilesWithAny(names).filter((file) => file.endsWith(".go") && canSee(file))];
  },

  async readEdges(code, path, subject) {
    const source = await code.readSource(path);
    const subjectNames = new Set(listSubjectDefinitions(code, subject).map(({ name }) => name));
    const edges: Edge[] = [];
    for (const call of findCalls(source, REGISTRATION)) {
      const target = findHandlerArgument(source, call);
      if (!target) continue;
      const line = findLine(source, target.offset);
      const names = listWrappedNames(source, target);
      const mayNameSubject = names.some((name) => subjectNames.has(name.slice(name.lastIndexOf(".") + 1)));
      if (!mayNameSubject && !isLineOfSubject(subject, path, line)) continue;
      const handler = await findHandler(code, source, line, names);
      if (handler)
        edges.push({ from: { path, line, relation: "route" }, to: createDefinitionEnd(handler, "handler") });
    }
    return edges;
  },
};

function findHandlerArgument(source: Source, { name, args, start }: Call): Argument | undefined {
  if (CHAINED.includes(name)) return source.mask[start - 1] === ")" ? args[0] : undefined;
  // gin lets a path leave out its slash, and a method in capitals is hardly anything but a router's.
  const pathIndex = VERBS.includes(name) ? 0 : args.slice(0, 2).findIndex(({ text }) => PATH.test(text));
  if (pathIndex === -1) return undefined;
  // echo takes middleware after the handler, and gin before it.
  const rest = args.slice(pathIndex + 1);
  return source.code.includes("labstack/echo") ? rest[0] : rest.at(-1);
}

async function findHandler(
  code: CodeReader,
  source: Source,
  line: number,
  names: readonly string[],
): Promise<GoFunction | undefined> {
  for (const name of names) {
    const candidates = await resolveGoName(code, source, line, name);
    const handlers = candidates.filter(
      ({ signature }) => HANDLER_TYPE.test(signature) && !MIDDLEWARE.test(signature),
    );
    if (handlers.length > 0) return handlers.length === 1 ? handlers[0] : undefined;
  }
  return undefined;
}
