// A marketplace has a `vendor` feature, and a laboratory `samples`. What lies in and around such a folder tells it
// from one that has the name by convention.

import { foldersAbove, getFileName, getFolder, indexBy, matchAny, matchOneWord } from "@gromit/text/internal";

/** The names that give a folder a role, and are also words of some product. */
const AMBIGUOUS_NAME = matchOneWord(
  `vendor samples? examples? demos? playgrounds? bench benches benchmarks? template-.+ fixtures? specs? tests?
  docs? documentation website`,
  "i",
);
const TEST_FOLDER = matchOneWord("fixtures? specs? tests?", "i");
/** These so often hold a small application that its files prove nothing. */
const EXAMPLE_FOLDER = matchOneWord("examples? demos? playgrounds? template-.+", "i");

/** Each folder directly in one of these is a part of the product. */
const PARENT_OF_PARTS = matchOneWord(
  `features modules domains? components containers screens services entities handlers stores? jobs policies
  api app apps`,
  "i",
);
/** Below one of these, folders at any depth are namespaces or parts of an address. */
const LAYER = matchOneWord("controllers models pages routes views livewire", "i");
const JVM_PACKAGES = /(?:^|\/)src\/(?:main|\w+Main)\/(?:java|kotlin|scala|groovy)\//;
/** Where Go and Ruby keep the product's packages. */
const PACKAGE_PARENT = matchOneWord("internal pkg lib");
const ASSET_FOLDER = matchOneWord("static public assets wwwroot js css scripts javascripts? libs?", "i");

const MANIFEST = matchOneWord(String.raw`_?package\.json composer\.json go\.mod Cargo\.toml Gemfile setup\.py
  pyproject\.toml pom\.xml build\.gradle(?:\.kts)? CMakeLists\.txt pubspec\.yaml mix\.exs manage\.py .*\.csproj`);
/** Files that a web framework finds by their names. */
const FRAMEWORK_FILE = matchAny([
  /^\+?page\.(?:[jt]sx|svelte)$/,
  /\.(?:controller|service|module|component|entity|resolver)\.[jt]s$/,
  /(?:Controller\.(?:php|java|kt|cs)|_controller\.rb)$/,
]);
const PYTHON_APP_FILE = /^(?:models|views|urls|admin|apps|serializers|routes|router|schemas|services?)\.py$/;
const NAMED_AS_TEST = /^test|[._-](?:test|spec|cy)s?\.|(?:Test|Spec)s?\./;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|java|kt|cs|go|rs)$/;

interface Folder {
  readonly path: string;
  /** The names of the files directly in it. */
  readonly names: readonly string[];
  /** From the folder, the paths of all that it holds. */
  readonly below: readonly string[];
  listNames(folder: string): readonly string[];
}

/** The folders whose names would give their files a role, but which are parts of the product. */
export function findOwnFolders(paths: readonly string[]): Set<string> {
  const pathsByFolder = indexBy(paths, (path) => [getFolder(path)]);
  const namesByFolder = new Map([...pathsByFolder].map(([folder, own]) => [folder, own.map(getFileName)]));
  const listNames = (folder: string) => namesByFolder.get(folder) ?? [];
  const isAmbiguous = (folder: string) => AMBIGUOUS_NAME.test(getFileName(folder));
  const innerFolders = indexBy([...pathsByFolder.keys()], (folder) =>
    foldersAbove(`${folder}/`).filter(isAmbiguous),
  );

  const own = new Set<string>();
  for (const [path, inner] of innerFolders) {
    const held = inner.flatMap((folder) => pathsByFolder.get(folder) ?? []);
    const below = held.map((file) => file.slice(path.length + 1));
    if (isPartOfProduct({ path, names: listNames(path), below, listNames })) own.add(path);
  }
  return own;
}

function isPartOfProduct(folder: Folder): boolean {
  const { path, names, below } = folder;
  const name = getFileName(path);
  const isProject =
    names.some((file) => MANIFEST.test(file)) || below.some((file) => file.startsWith("src/"));
  if (isProject) return false;
  if (name.startsWith("template-")) return !/(?:^|\/)create-/.test(path);
  if (JVM_PACKAGES.test(path)) return true;
  if (/^vendor$/i.test(name) && holdsCopiedScripts(folder)) return false;
  if (TEST_FOLDER.test(name)) return !holdsTests(folder) && isProductsTestFolder(folder);
  return (!EXAMPLE_FOLDER.test(name) && holdsApplicationCode(folder)) || liesAmongParts(folder);
}

/** Copies of libraries are plain scripts and styles, or come with a licence. */
function holdsCopiedScripts({ path, below }: Folder): boolean {
  if (below.some((file) => /(?:^|\/)licen[cs]e|\.min\./i.test(file))) return true;
  const isPlain = below.every((file) => /\.(?:js|css|flow|map|c|h)$/.test(file) && !/vendor\w/i.test(file));
  return isPlain && /(?:^|\/)(?:modules|components|app)\/vendor$/.test(path);
}

function holdsTests({ below }: Folder): boolean {
  return below.some((path) => NAMED_AS_TEST.test(getFileName(path).replace(/^test(?:cases|ing)\./, "")));
}

/** Mocha's tests and any runner's fixtures have plain names, so where such a folder lies proves little. */
function isProductsTestFolder(folder: Folder): boolean {
  const { path, names, below } = folder;
  if (holdsApplicationCode(folder) || isShippedTestKit(folder)) return true;
  const isFeature = /(?:^|\/)(?:features|domains?|pages|routes|controllers)\/(?:fixtures|specs)$/i.test(path);
  return isFeature && names.length > 0 && below.every((file) => CODE_FILE.test(file));
}

/** As `django.test` is: a package for the tests of others, in a project whose own tests are elsewhere. */
function isShippedTestKit({ path, names, listNames }: Folder): boolean {
  const parent = getFolder(path);
  if (getFileName(path) !== "test" || parent === "." || !names.includes("__init__.py")) return false;
  const ownTests = `${getFolder(parent)}/tests`.replace(/^\.\//, "");
  return listNames(parent).includes("__init__.py") && listNames(ownTests).length > 0;
}

function holdsApplicationCode({ path, names, listNames }: Folder): boolean {
  if (names.some((name) => FRAMEWORK_FILE.test(name))) return true;
  const appFiles = names.filter((name) => PYTHON_APP_FILE.test(name)).length;
  const isInDjangoSite = () => foldersAbove(path).some((folder) => listNames(folder).includes("manage.py"));
  return appFiles > 1 || (appFiles === 1 && isInDjangoSite());
}

function liesAmongParts({ path, listNames }: Folder): boolean {
  const above = path.split("/").slice(0, -1);
  const parent = above.at(-1) ?? "";
  // A package manager puts `vendor` beside the manifest, and a package keeps its examples there.
  if (listNames(getFolder(path)).some((name) => MANIFEST.test(name))) return false;
  if (PACKAGE_PARENT.test(parent) && /^samples?$/.test(getFileName(path))) return true;
  if (above.some((name) => ASSET_FOLDER.test(name))) return false;
  // `apps/docs` and `apps/playground` stand beside a monorepo's product.
  if (parent === "apps") return /^(?:vendor|samples)$/.test(getFileName(path));
  return PARENT_OF_PARTS.test(parent) || above.some((name) => LAYER.test(name));
}
