// Node starts one CommonJS file much sooner than many modules. So `dist/hook.js` has all that a hook needs,
// since that runs on every tool call of an agent, and `dist/main.js` all that a query needs. `dist/bin.js`
// chooses between them. What is large and seldom used is in `dist/modules`.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";
import { app, copyGrammars, withoutZodLocales, workers } from "../../tsup.config.js";
import { joinChunks } from "./tsup.join-chunks.js";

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

/** A script for `loadBundle`. */
function bundleAsOneFile(entry: string, late: Late): Options {
  return {
    ...app,
    entry: [entry],
    clean: false,
    define: { "import.meta.url": "moduleUrl" },
    banner: {},
    onSuccess: undefined,
    esbuildPlugins: [withoutZodLocales, leaveOutLateImports(late), joinChunks(getEntryName(entry))],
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

const bin: Options = {
  ...app,
  entry: ["src/bin.ts"],
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  splitting: false,
  clean: false,
  banner: {},
  plugins: [shareBuiltIns],
  onSuccess: async () => declare("dist", "commonjs"),
};

export default defineConfig([
  modules,
  bin,
  bundleAsOneFile("src/hook/hook.ts", LATE_IN_HOOK),
  bundleAsOneFile("src/main.ts", LATE_IN_COMMAND),
]);
