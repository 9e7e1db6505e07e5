import { posix } from "node:path";
import { getFolder, indexBy } from "@gromit/text/internal";
import {
  comment,
  EMBEDDED,
  findMatches,
  getStem,
  maskSource,
  matchReferences,
  type Source,
} from "@gromit/text/internal/source";
import type { IndexedTree, Resolve } from "../../../contract.js";
import { best, ifUnique, nearnessTo } from "../../candidates.js";
import { type FormatPack, toImports } from "../format-pack.js";

const SYNTAX = [comment("<%!--", "--%>"), ...EMBEDDED];
const COMPONENTS = [
  // `<.card>` and `<Layouts.app>`.
  /<((?:[A-Z][\w.]*)?\.[a-z_]\w*)/g,
  /\bmodule=\{([A-Z][\w.]*)\}/g,
  /\blive_(?:component|render)[ (](?:@socket, )?([A-Z][\w.]*)/g,
];
/** Captures a view, if one is named, and its template. */
const RENDER = /\brender(?:_many|_one)?[ (](?:@?\w+, )?(?:([A-Z][\w.]*), )?"(\w+)\.\w+"/g;

/**
 * Phoenix's templates. Each is one function of a module, so it defines nothing itself.
 * An import is `Module`, `Module.function` or `.function`.
 */
export const heex: FormatPack = {
  name: "heex",
  version: "1",
  extensions: { heex: "HEEx", leex: "EEx", eex: "EEx" },
  scan(text) {
    const source = maskSource(text, SYNTAX);
    const references = [...matchReferences(source, COMPONENTS), ...readRendered(source)];
    return { definitions: [], imports: toImports(source, references) };
  },
  createResolver,
  format: { readUses: () => [], isDetail: () => true },
};

function readRendered(source: Source) {
  return findMatches(source, RENDER).map(({ 1: view = "", 2: name, index }) => ({
    name: `${view}.${name}`,
    offset: index,
  }));
}

/** A form in which `UserHTML` and `user_html` are equal. */
const fold = (name: string) => name.replaceAll("_", "").toLowerCase();

/** Goes by Phoenix's names for files: `user_html.ex` has its templates in `user_html`, and `UserView` in `user`. */
function createResolver(tree: IndexedTree): Resolve {
  const templates = indexBy(tree.withExtensions(".heex", ".leex", ".eex"), (path) => [getStem(path)]);
  const modules = indexBy(tree.withExtensions(".ex"), (path) => [fold(getStem(path))]);

  return (from, { specifier }) => {
    const parts = specifier.split(".");
    const name = /^[a-z_]/.test(parts.at(-1) ?? "") ? parts.pop() : undefined;
    const module = fold(parts.at(-1) ?? "");
    const isInModule = (path: string) =>
      module === ""
        ? getFolder(path) === getFolder(from)
        : [module, module.replace(/view$/, "")].includes(fold(posix.basename(getFolder(path))));
    const own = (templates.get(name ?? "") ?? []).filter((path) => path !== from && isInModule(path));
    // `CarLive.Summary` is in `car_live/summary.ex`.
    const isInNamespace = (path: string) => fold(path).includes(`/${fold(parts.at(-2) ?? "")}/`);
    return ifUnique(
      best(own.length > 0 ? own : (modules.get(module) ?? []), isInNamespace, nearnessTo(from)),
    );
  };
}
