import { expect, it } from "vitest";
import { createImportResolver } from "../import-resolver.js";
import { createOutliner } from "../outliner.js";

/** What one file imports. `empty` lists files whose text doesn't matter. */
async function listImports(from, written, empty) {
  const files = { ...Object.fromEntries(empty.split(/\s+/).map((path) => [path, ""])), ...written };
  const outlines = new Map();
  for (const [path, text] of Object.entries(written))
    outlines.set(path, await createOutliner().outline(path, text));
  const resolver = createImportResolver({
    paths: Object.keys(files).sort(),
    scopeOf: (path) => outlines.get(path)?.scope,
    readText: async (path) => files[path],
  });
  const found = [];
  for (const imported of outlines.get(from).imports) found.push(...(await resolver.resolve(from, imported)));
  return [...new Set(found)].sort().join(" ");
}

const SCRIPTS = `src/a.ts src/index.ts src/parts/b.js src/parts/c.tsx src/parts/deep/d.js src/clock.js
  src/__mocks__/clock.js __mocks__/axios.js src/tap.ios.ts src/tap.android.tsx public/sw.js`;

it.each([
  ['new Worker(new URL("./a.ts", import.meta.url))', "src/a.ts"],
  [
    'new URL("a.js", import.meta.url); new URL(".", import.meta.url); new URL("./clock.js", base)',
    "src/a.ts",
  ],
  ['new SharedWorker("./clock.js"); navigator.serviceWorker.register("/sw.js")', "public/sw.js src/clock.js"],
  [
    'fork(path.join(__dirname, "parts", "b.js")); require(__dirname + "/clock")',
    "src/clock.js src/parts/b.js",
  ],
  [
    'require.resolve("./a"); import.meta.resolve("./clock.js"); other.resolve("./parts/b")',
    "src/a.ts src/clock.js",
  ],
  ['import(`./a`); require("worker-loader?inline!./clock")', "src/a.ts src/clock.js"],
  [
    'jest.mock("./clock"); vi.mock("axios"); jest.mock("./a", () => ({}))',
    "__mocks__/axios.js src/__mocks__/clock.js",
  ],
  ['jest.requireActual("./clock")', "src/clock.js"],
  ['import.meta.glob("./parts/*.{js,tsx}")', "src/parts/b.js src/parts/c.tsx"],
  ['import.meta.glob(["/src/parts/**/*.js", "!**/b.js"])', "src/parts/deep/d.js"],
  ['import.meta.glob("@/parts/*.tsx")', "src/parts/c.tsx"],
  ['require.context("./parts", false, /\\.(js|tsx?)$/)', "src/parts/b.js src/parts/c.tsx"],
  ['require.context("./parts/deep")', "src/parts/deep/d.js"],
  [`import(\`./parts/$\{name}.js\`); import(\`./$\{name}\`)`, "src/parts/b.js"],
  ['require("./parts/" + name + ".tsx")', "src/parts/c.tsx"],
  ['/**\n * @import {\n *  A,\n * } from "./a.js"\n */', "src/a.ts"],
  [
    '/** @param {Array<import("./a").A>} a\n * @example import("./clock") */ // import("./index")',
    "src/a.ts",
  ],
  ['/// <reference path="parts/b.js" />\n/// <reference types="node" />', "src/parts/b.js"],
  [
    'define("main", ["require", "./a", "parts/b", "text!./clock.js"], f)',
    "src/a.ts src/clock.js src/parts/b.js",
  ],
  ['require(["parts/b", "jquery"], start)', "src/parts/b.js"],
  ['import "./tap"', "src/tap.android.tsx src/tap.ios.ts"],
])("follows %s", async (code, expected) => {
  expect(await listImports("src/main.js", { "src/main.js": code }, SCRIPTS)).toBe(expected);
});

it("follows the platform suffixes that a project states, which need no dot", async () => {
  const written = {
    "app.ts": 'import "./tap"',
    "tsconfig.json": '{ "compilerOptions": { "moduleSuffixes": ["_ios", "-web"] } }',
  };
  expect(await listImports("app.ts", written, "tap_ios.ts tap-web.ts")).toBe("tap-web.ts tap_ios.ts");
});

it("follows a component of Angular to its template and styles", async () => {
  const component = `@Component({ templateUrl: "tag.html", styleUrls: ["./tag.scss", "../base.css"], selector: "other.html" })
export class Tag {}`;
  const files = "ui/tag.html ui/tag.scss ui/other.html base.css";
  expect(await listImports("ui/tag.ts", { "ui/tag.ts": component }, files)).toBe(
    "base.css ui/tag.html ui/tag.scss",
  );
});

it("takes a module for its files of every platform, where the project has platforms", async () => {
  const files = "tap.ts tap.native.ts";
  const main = { "main.ts": 'import "./tap"' };
  expect(await listImports("main.ts", main, files)).toBe("tap.ts");
  const app = { ...main, "package.json": '{ "dependencies": { "expo": "1" } }' };
  expect(await listImports("main.ts", app, files)).toBe("tap.native.ts tap.ts");
});

const SHARED = {
  "tools/ts/package.json": '{ "name": "@shop/ts", "exports": { "./app": "./presets/app.json" } }',
};
const PATHS = `{ "compilerOptions": { "paths": { "@kit/*": ["$\{configDir}/shared/kit/*"] } } }`;

it.each([
  {
    "web/vite.config.ts":
      'export default { resolve: { alias: { "@kit": path.resolve(__dirname, "shared/kit") } } }',
  },
  {
    "web/vite.config.js":
      'x({ alias: [{ find: "@kit", replacement: fileURLToPath(new URL("./shared/kit", import.meta.url)) }] })',
  },
  { "web/vite.config.mjs": 'x({ alias: [{ find: /^@kit\\/(.*)/, replacement: "/shared/kit/$1" }] })' },
  { "web/vitest.config.ts": `const root = resolve("shared"); const alias = { "@kit/": \`$\{root}/kit/\` }` },
  { "web/config/webpack.config.js": 'x = { alias: { "@kit": path.join(__dirname, "../shared/kit") } }' },
  { "web/next.config.js": 'config.resolve.alias["@kit"] = path.resolve("./shared/kit")' },
  { "web/vue.config.js": 'config.resolve.alias.set("@", resolve("src")).set("@kit", resolve("shared/kit"))' },
  { "web/rollup.config.js": 'alias({ entries: { "@kit": "shared/kit" } })' },
  { "web/jest.config.js": 'x = { moduleNameMapper: { "^@kit/(.*)$": "<rootDir>/shared/kit/$1" } }' },
  { "web/.babelrc": '{ "plugins": [["module-resolver", { "alias": { "@kit": "./shared/kit" } }]] }' },
  { "web/package.json": '{ "_moduleAliases": { "@kit": "shared/kit" } }' },
  { ...SHARED, "tools/ts/base.json": PATHS, "web/tsconfig.json": '{ "extends": "@shop/ts/base" }' },
  { ...SHARED, "tools/ts/tsconfig.json": PATHS, "web/tsconfig.json": '{ "extends": ["other", "@shop/ts"] }' },
  { ...SHARED, "tools/ts/presets/app.json": PATHS, "web/tsconfig.json": '{ "extends": "@shop/ts/app" }' },
  {
    ...SHARED,
    "tools/ts/a.json": PATHS,
    "web/tsconfig.json": '{ "extends": "../node_modules/@shop/ts/a.json" }',
  },
])("reads the aliases of %j", async (config) => {
  const files = { "web/package.json": "{}", "web/src/main.js": 'import "@kit/toast"', ...config };
  const found = await listImports("web/src/main.js", files, "web/shared/kit/toast.js web/src/toast.js");
  expect(found).toBe("web/shared/kit/toast.js");
});

it("reads RequireJS's paths", async () => {
  const files = {
    "js/main.js": 'requirejs.config({ baseUrl: "js/lib", paths: { shop: "../app" } })',
    "js/app/till.js": 'define(["shop/money", "dates"], f)',
  };
  const found = await listImports("js/app/till.js", files, "js/app/money.js js/lib/dates.js");
  expect(found).toBe("js/app/money.js js/lib/dates.js");
});

it.each([
  { "pyproject.toml": '[tool.setuptools.packages.find]\nwhere = ["python"]' },
  { "pyproject.toml": '[tool.setuptools]\npackage-dir = { "" = "python" }' },
  { "pyproject.toml": '[tool.setuptools.package-dir]\ntides = "python/tides"' },
  { "pyproject.toml": '[tool.poetry]\npackages = [{ include = "tides", from = "python" }]' },
  { "pyproject.toml": '[tool.hatch.build.targets.wheel]\npackages = ["python/tides"]' },
  { "pyproject.toml": '[tool.maturin]\npython-source = "python"' },
  { "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ". python"' },
  { "setup.cfg": "[options]\r\npackage_dir =\r\n    =python\r\n" },
  { "setup.py": 'setup(package_dir={"": "python"})' },
  { "tox.ini": "[pytest]\npythonpath =\n  other\n  python/\n" },
  { "tests/conftest.py": 'sys.path.insert(0, str(Path(__file__).parents[1] / "python"))' },
  { "tests/conftest.py": 'sys.path.append(os.path.join(os.path.dirname(__file__), "..", "python"))' },
])("finds Python's roots in %j", async (config) => {
  const files = { "tests/test_a.py": "from tides.moon import phase", ...config };
  const found = await listImports("tests/test_a.py", files, "python/tides/__init__.py python/tides/moon.py");
  expect(found).toBe("python/tides/moon.py");
});

it.each([
  ["import logging, json\nfrom redis import Redis\nimport arrow\nimport helpers", "app/core/helpers.py"],
  ["from . import logging\nfrom app.core.redis import pool", "app/core/logging.py app/core/redis.py"],
  [
    'importlib.import_module("loans.urls"); include(("loans.admin", "loans"))',
    "loans/admin.py loans/urls.py",
  ],
  ['MIDDLEWARE = [\n  "loans.admin.Guard",\n  # "loans.urls.Old",\n]\nNAME = "loans.urls"', "loans/admin.py"],
  ['@mock.patch("loans.admin.Guard.check")\ndef f(): client.patch("loans.urls")', "loans/admin.py"],
  ['pytest_plugins = ["loans.admin"]\nuvicorn.run("loans.urls:app")', "loans/admin.py loans/urls.py"],
  ['"""Call include("loans.urls")."""', ""],
])("resolves the Python %j", async (code, expected) => {
  const empty = `app/core/logging.py app/json.py app/core/redis.py app/core/arrow.py app/core/helpers.py
    loans/__init__.py loans/urls.py loans/admin.py`;
  const files = { "app/core/config.py": code, "requirements.txt": "Arrow==1.3" };
  expect(await listImports("app/core/config.py", files, empty)).toBe(expected);
});
