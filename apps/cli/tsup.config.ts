// A hook runs on every tool call of an agent. So `dist/bin.js` is one CommonJS file with all that a hook
// needs, which Node starts much sooner than modules. The rest is in `dist/modules`.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";
import { app, copyGrammars, workers } from "../../tsup.config.js";

/** What the command imports only when it must, and the source of each. */
const LATE: Readonly<Record<string, string>> = {
  "./main.js": "src/main.ts",
  "@gromit/memory": "src/memory.ts",
  "@gromit/repo/ignored": "../../packages/repo/src/ignored.ts",
  "./stores.js": "../../packages/memory/src/rules/stores.ts",
};

const nameOf = (source: string) => basename(source, ".ts");
const declare = (folder: string, type: string) =>
  writeFileSync(`${folder}/package.json`, `${JSON.stringify({ type })}\n`);

const modules: Options = {
  ...app,
  entry: Object.fromEntries([...Object.values(LATE), ...workers].map((source) => [nameOf(source), source])),
  outDir: "dist/modules",
  async onSuccess() {
    declare("dist/modules", "module");
    await copyGrammars("dist/modules");
  },
};

const bin: Options = {
  ...app,
  entry: ["src/bin.ts"],
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  splitting: false,
  clean: ["!modules/**"],
  // Code finds its workers beside itself, whichever of the two builds it is in.
  define: { "import.meta.url": "moduleUrl" },
  banner: {
    js: '"use strict"; const moduleUrl = require("url").pathToFileURL(__dirname + "/modules/main.js").href;',
  },
  onSuccess: async () => declare("dist", "commonjs"),
  esbuildPlugins: [
    {
      name: "late-imports",
      setup: (build) =>
        build.onResolve({ filter: /./ }, ({ path, kind }) => {
          const source = kind === "dynamic-import" && LATE[path];
          return source ? { path: `./modules/${nameOf(source)}.js`, external: true } : undefined;
        }),
    },
  ],
};

export default defineConfig([modules, bin]);
