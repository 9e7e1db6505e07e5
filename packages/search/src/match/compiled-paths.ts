import { matchOneWord } from "@gromit/text/internal";

const BUILD_FOLDER = matchOneWord(
  String.raw`\.?(?:dist|build|built|out|output|compiled)(?:[-_]\w+)? lib esm? cjs`,
);
/** A build may put one of these inside its folder. */
const FORMAT_FOLDER = matchOneWord("esm? cjs commonjs module src");
const SOURCE_EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  js: ["ts", "tsx", "jsx", "js", "vue", "svelte"],
  jsx: ["tsx", "jsx"],
  mjs: ["mts", "ts", "tsx", "mjs", "js"],
  cjs: ["cts", "ts", "tsx", "cjs", "js"],
};

/** Where the source of a compiled script may be, best first: `/srv/dist/a/b.js` may be `/srv/src/a/b.ts`. */
export function listSourcePaths(path: string): string[] {
  const dot = path.lastIndexOf(".");
  const extension = path.slice(dot + 1);
  if (!Object.hasOwn(SOURCE_EXTENSIONS, extension)) return [];
  const names = path.slice(0, dot).split("/");
  const stems = [...listStemsOutsideBuild(names), names].map((stem) => stem.join("/"));
  const sources = stems.flatMap(
    (stem) => SOURCE_EXTENSIONS[extension]?.map((added) => `${stem}.${added}`) ?? [],
  );
  return sources.filter((source) => source !== path);
}

export function isInBuildFolder(path: string): boolean {
  return /\.[cm]?js$/.test(path) && path.split("/").some((name) => BUILD_FOLDER.test(name));
}

/** Any of the folders may be the build's: the sources may have a `lib` of their own, and a server a `/build`. */
function listStemsOutsideBuild(names: readonly string[]): string[][] {
  return names.slice(0, -1).flatMap((name, at) => {
    if (!BUILD_FOLDER.test(name)) return [];
    const above = names.slice(0, at);
    const below = names.slice(
      FORMAT_FOLDER.test(names[at + 1] ?? "") && at + 2 < names.length ? at + 2 : at + 1,
    );
    return [
      [...above, "src", ...below],
      [...above, ...below],
    ];
  });
}
