// Node starts one CommonJS file much sooner than many modules. So `dist/hook.js` has all that a hook needs,
// since that runs on every tool call of an agent, and `dist/main.js` all that a query needs. `dist/bin.js`
// chooses between them. What is large and seldom used is in `dist/modules`.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";
import { app, copyGrammars, withoutZodLocales, workers } from "../../tsup.config.js";

type Late = Readonly<Record<string, string>>;

/** What each file imports only when it must, and the source of that. */
const LATE_IN_HOOK: Late = {
  "@gromit/memory": "src/memory.ts",
  "@gromit/repo/internal/ignored": "../../packages/repo/src/ignored.ts",
  "@gromit/text/internal/prompt": "../../packages/text/src/prompt.ts",
  "./stores.js": "../../packages/memory/src/rules/stores.ts",
};
const LATE_IN_COMMAND: Late = {
  "@gromit/mcp": "src/mcp.ts",
  "@gromit/models": "src/models.ts",
};

const getEntryName = (source: string) => basename(source, ".ts");
const declare = (folder: string, type: string) =>
  writeFileSync(`${folder}/package.json`, `${JSON.stringify({ type })}\n`);

const lateSources = Object.values({ ...LATE_IN_HOOK, ...LATE_IN_COMMAND });

const modules: Options = {
  ...app,
  entry: Object.fromEntries([...lateSources, ...workers].map((source) => [getEntryName(source), source])),
  outDir: "dist/modules",
  async onSuccess() {
    declare("dist/modules", "module");
    await copyGrammars("dist/modules");
  },
};

function bundleAsOneFile(entry: string, late: Late): Options {
  return {
    ...app,
    entry: [entry],
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    splitting: false,
    clean: false,
    // Code finds its workers beside itself, whichever build it is in.
    define: { "import.meta.url": "moduleUrl" },
    banner: {
      js: '"use strict"; const moduleUrl = require("url").pathToFileURL(__dirname + "/modules/memory.js").href;',
    },
    onSuccess: async () => declare("dist", "commonjs"),
    esbuildPlugins: [withoutZodLocales, leaveOutLateImports(late)],
  };
}

function leaveOutLateImports(late: Late): typeof withoutZodLocales {
  return {
    name: "late-imports",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, kind }) => {
        if (kind !== "dynamic-import") return undefined;
        return late[path] ? { path: `./modules/${getEntryName(late[path])}.js`, external: true } : undefined;
      });
    },
  };
}

type Plugin = NonNullable<Options["plugins"]>[number];

/** For each default import of a built-in module, esbuild copies all that the module exports. */
const shareBuiltIns: Plugin = {
  name: "share-built-ins",
  renderChunk: (code) => ({
    code: code.replace(/__toESM\((require\("(?:fs|path)"\)),1\)/g, "({__proto__:$1,default:$1})"),
  }),
};

/** esbuild wraps each module in an object with its path for a key, and V8 builds a class for each such key. */
const shareModuleKey: Plugin = {
  name: "share-module-key",
  renderChunk: (code) => ({ code: code.replace(/\b(__esm|__commonJS)\(\{"[^"]+"\(/g, "$1({load(") }),
};

/** `loadBundle` calls a bundle as a function, and gives it `importModule` in place of `import()`. */
const wrapAsFunction: Plugin = {
  name: "wrap-as-function",
  renderChunk(code) {
    const body = code.replace(/(?<![\w.])import\("/g, 'importModule("');
    return { code: `(function (module, require, __dirname, importModule) {${body}\n})` };
  },
};

/** Node reads ASCII in a third of the time. esbuild escapes strings, but leaves patterns and tagged templates. */
const escapeToAscii: Plugin = {
  name: "escape-to-ascii",
  renderChunk: (code) => ({
    code: code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  }),
};

const forLoadBundle = [shareBuiltIns, shareModuleKey, wrapAsFunction, escapeToAscii];

export default defineConfig([
  modules,
  { ...bundleAsOneFile("src/bin.ts", {}), banner: {}, plugins: [shareBuiltIns] },
  { ...bundleAsOneFile("src/hook/hook.ts", LATE_IN_HOOK), plugins: forLoadBundle },
  { ...bundleAsOneFile("src/main.ts", LATE_IN_COMMAND), plugins: forLoadBundle },
]);
