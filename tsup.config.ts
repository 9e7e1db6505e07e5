import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

const SOURCE_CONDITION = "gromit-source";

// tsup finds this file by walking up, and runs it in the folder of the package being built.
const manifest: { bin?: unknown; exports?: Record<string, Record<string, string>> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

const shared: Options = { format: "esm", target: "node20", splitting: true, clean: ["!**/*.d.ts"] };
const workers = readdirSync("src").flatMap((name) => (name.endsWith("-worker.ts") ? `src/${name}` : []));
const exported = Object.values(manifest.exports ?? {}).flatMap((entry) => entry[SOURCE_CONDITION] ?? []);

const library: Options = { ...shared, entry: exported };

/** Bundles an app's devDependencies from their sources: one file loads much faster than hundreds. */
const app: Options = {
  ...shared,
  entry: ["src/bin.ts", ...workers],
  // Bundled CommonJS code needs a `require`.
  banner: {
    js: 'import { createRequire as __require$ } from "node:module"; const require = __require$(import.meta.url);',
  },
  esbuildOptions(options) {
    options.conditions = [SOURCE_CONDITION];
    // jsonc-parser's `main` is a UMD file that can't be bundled.
    options.mainFields = ["module", "main"];
  },
};

export default defineConfig(manifest.bin ? app : library);
