import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../../contract.js";
import { createJavaScriptResolver } from "../../javascript/resolver.js";

const SASS = [".scss", ".sass", ".css"];
const STYLESHEET = /\.(?:s[ac]ss|css|less)$/;
const HAS_EXTENSION = /\.(?:s[ac]ss|css|less|pcss|[cm]?[jt]s)$/i;
/** Load paths are set in a build's code. These, in a folder above the file, are the usual ones. */
const LOAD_FOLDERS = [
  ".",
  "styles",
  "scss",
  "sass",
  "stylesheets",
  "assets/styles",
  "assets/scss",
  "assets/stylesheets",
];

export async function createStyleResolver(tree: IndexedTree): Promise<Resolve> {
  return combineStyleResolver(tree, await createJavaScriptResolver(tree));
}

/** A bundler gives stylesheets the aliases and the packages that it gives scripts. */
export function combineStyleResolver(tree: IndexedTree, resolveScript: Resolve): Resolve {
  return (from, { specifier: written, line }) => {
    // In webpack's loaders `~a` is the package `a`, and Sass writes that `pkg:a`.
    const specifier = written.replace(/\?.*/, "").replace(/^(?:~(?!\/)|pkg:)/, "");
    const names = listFileNames(specifier, from);
    const isOther = (path: string) => path !== from && tree.has(path);
    const findIn = (folders: readonly string[]) =>
      folders.flatMap((folder) => names.map((name) => posix.join(folder, name))).find(isOther);
    const findAliased = () =>
      names
        .flatMap((name) => resolveScript(from, { specifier: name, line }).filter((path) => path !== from))
        // Not `theme.css.ts`, which a script could import by that name.
        .find((path) => names.some((name) => getFileName(name) === getFileName(path)));
    const findExported = () =>
      resolveScript(from, { specifier, line }).find((path) => path !== from && STYLESHEET.test(path));
    const findLoaded = () =>
      findIn(foldersAbove(from).flatMap((above) => LOAD_FOLDERS.map((folder) => `${above}/${folder}`)));

    const isBare = !/^\.\.?\//.test(specifier);
    const beside = specifier.startsWith("/") ? undefined : findIn([getFolder(from)]);
    const found = beside ?? (isBare ? (findAliased() ?? findExported() ?? findLoaded()) : undefined);
    return found ? [found] : [];
  };
}

/** The files that a name may stand for: itself, a partial, or a folder's index. */
function listFileNames(specifier: string, from: string): string[] {
  const cut = specifier.lastIndexOf("/") + 1;
  const partial = `${specifier.slice(0, cut)}_${specifier.slice(cut)}`;
  if (HAS_EXTENSION.test(specifier)) return [specifier, partial];
  const extension = posix.extname(from).toLowerCase();
  const extensions = extension === ".less" || extension === ".css" ? [extension] : [...SASS, ".less"];
  return [specifier, partial, `${specifier}/index`, `${specifier}/_index`].flatMap((stem) =>
    extensions.map((each) => stem + each),
  );
}
