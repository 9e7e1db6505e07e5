import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Options } from "tsup";

const SOURCE_CONDITION = "gromit-source";

// tsup finds this file by walking up, and runs it in the folder of the package being built.
const manifest: { bin?: unknown; exports?: Record<string, Record<string, string>> } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

const shared: Options = {
  format: "esm",
  target: "node20",
  splitting: true,
  clean: ["!**/*.d.ts"],
  onSuccess: () => copyGrammars("dist"),
};
export const workers = readdirSync("src").flatMap((name) =>
  name.endsWith("-worker.ts") ? `src/${name}` : [],
);
const exported = Object.values(manifest.exports ?? {}).flatMap((entry) => entry[SOURCE_CONDITION] ?? []);

/** Puts the grammars that can't be dependencies beside whatever code has the outliner in it. */
export async function copyGrammars(folder: string): Promise<void> {
  if (!readdirSync(folder).some((name) => name.endsWith(".js") && loadsGrammars(join(folder, name)))) return;
  const outline = fileURLToPath(new URL("packages/outline", import.meta.url));
  const copied: Record<string, string> = JSON.parse(
    readFileSync(join(outline, "src/copied-grammars.json"), "utf8"),
  );
  for (const [grammar, name] of Object.entries(copied)) {
    const source = join(outline, "node_modules", name);
    const file = `tree-sitter-${grammar}`;
    cpSync(join(source, `${file}.wasm`), `${folder}/grammars/${file}.wasm`);
    const licence = readdirSync(source).find((each) => each.startsWith("LICENSE")) ?? "LICENSE";
    cpSync(join(source, licence), `${folder}/grammars/${file}.LICENSE`);
  }
}

function loadsGrammars(built: string): boolean {
  return readFileSync(built, "utf8").includes("@tree-sitter-grammars/");
}

const library: Options = { ...shared, entry: exported };

/** Its messages in fifty other languages are half of zod's size, and would be parsed at every start. */
export const withoutZodLocales: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "without-zod-locales",
  setup: (build) =>
    build.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

/** Bundles an app's devDependencies from their sources: one file loads much faster than hundreds. */
export const app: Options = {
  ...shared,
  entry: ["src/bin.ts", ...workers],
  // Less to parse at every start. Names are kept for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  // Bundled CommonJS code needs a `require`.
  banner: {
    js: 'import { createRequire as __require$ } from "node:module"; const require = __require$(import.meta.url);',
  },
  esbuildPlugins: [withoutZodLocales],
  esbuildOptions(options) {
    options.conditions = [SOURCE_CONDITION];
    // jsonc-parser's `main` is a UMD file that can't be bundled.
    options.mainFields = ["module", "main"];
  },
};

export default defineConfig(manifest.bin ? app : library);
