import { posix } from "node:path";
import { foldersAbove, getFolder, getTable, getValue } from "@gromit/text/internal";
import type { IndexedTree } from "../../contract.js";
import { asObject, listStrings, mapSpecifier, readJsonFile } from "../json-file.js";
import type { Package } from "./packages.js";
import type { ScriptScope } from "./scope.js";
import { type AliasTable, convertAlias } from "./stated-aliases.js";

/** Bundlers come before test runners, whose aliases may lead to stand-ins. */
const TOOLS =
  `vite electron.vite webpack rspack rsbuild rollup rolldown next nuxt vue svelte astro craco quasar babel
  vitest jest`.split(/\s+/);
const WEBPACK_PARTS = "base common base.conf base.config config.base config.common dev prod mix".split(" ");
const CONFIG_STEMS = [
  ...TOOLS.map((tool) => `${tool}.config`),
  ...WEBPACK_PARTS.map((part) => `webpack.${part}`),
];
const CONFIG_EXTENSIONS = ["js", "ts", "mjs", "mts", "cjs"];
const JSON_CONFIGS = [".babelrc", ".babelrc.json", "babel.config.json", "jest.config.json"];
/** Where `require.config` is usually called. */
const AMD_CONFIGS = "require.config require-config requirejs-config config main app common"
  .split(" ")
  .map((stem) => `${stem}.js`);

export interface BundlerAliases {
  readonly table: AliasTable;
  /** Its paths start from the configuration's own folder, or from the one that the tool runs in. */
  readonly bases: readonly string[];
}

/** The aliases that tools state for each folder: that of the configuration, and that of its package. */
export async function readBundlerAliases(
  tree: IndexedTree,
  packages: ReadonlyMap<string, Package>,
): Promise<Map<string, BundlerAliases[]>> {
  const byFolder = new Map<string, BundlerAliases[]>();
  function add(path: string, table: AliasTable | undefined): void {
    if (!table || Object.keys(table).length === 0) return;
    const own = getFolder(path);
    const home = foldersAbove(path).find((folder) => packages.has(folder)) ?? ".";
    // `config/webpack.config.js` serves its package. One beside an example's sources serves only those.
    const folder = /(?:^|\/)\.?(?:configs?|build|webpack|scripts)$/.test(own) ? home : own;
    byFolder.set(folder, [...(byFolder.get(folder) ?? []), { table, bases: [...new Set([own, home])] }]);
  }

  for (const stem of CONFIG_STEMS) {
    for (const path of CONFIG_EXTENSIONS.flatMap((extension) => tree.named(`${stem}.${extension}`)))
      add(path, (tree.scopeOf(path) as ScriptScope).aliases);
  }
  for (const path of JSON_CONFIGS.flatMap((name) => tree.named(name)))
    add(path, readJsonAliases(await readJsonFile(tree, path)));
  for (const { folder, manifest } of packages.values())
    add(posix.join(folder, "package.json"), readJsonAliases(manifest));
  return byFolder;
}

export function listBundlerTargets({ table, bases }: BundlerAliases, specifier: string): string[] {
  return mapSpecifier(table, specifier).flatMap((target) => bases.map((base) => posix.join(base, target)));
}

/** Where RequireJS may find a module. Its base is a page's address, so each folder above the importer is tried. */
export function listAmdTargets(tree: IndexedTree, from: string, id: string): string[] {
  const folders = foldersAbove(from);
  const configs = folders.flatMap((folder) => AMD_CONFIGS.map((name) => posix.join(folder, name)));
  const stated = configs
    .filter((path) => tree.has(path))
    .flatMap((path) => {
      const table = (tree.scopeOf(path) as ScriptScope).aliases ?? {};
      return listBundlerTargets({ table, bases: foldersAbove(path) }, id);
    });
  return [...stated, ...folders.map((folder) => posix.join(folder, id))];
}

/** Those of Babel's module-resolver, of Jest, of Parcel and of module-alias. */
function readJsonAliases(config: unknown): AliasTable {
  const plugins = Object.values({ ...getTable(config, "babel", "plugins"), ...getTable(config, "plugins") });
  const stated = [
    ...plugins.map((plugin) => getValue(plugin, 1, "alias")),
    getValue(config, "alias"),
    getValue(config, "_moduleAliases"),
    getValue(config, "moduleNameMapper"),
    getValue(config, "jest", "moduleNameMapper"),
  ];
  const entries = stated.flatMap((table) => Object.entries(asObject(table)));
  return Object.assign({}, ...entries.map(([key, value]) => convertAlias(key, listStrings(value))));
}
