import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import type { main } from "../main.js";
import { openBytecodeCache } from "./bytecode-cache.js";

/** A longer run leaves the wrong bytecode: V8 has discarded what it needed only at the start. */
const LONG_RUN_SECONDS = 2;

/**
 * Runs the built `main.js` from the bytecode that earlier runs left, since compiling it is a fifth of a query.
 * Node does this by itself only from version 22.
 */
export async function runMain(): Promise<void> {
  const file = fileURLToPath(new URL("../main.js", import.meta.url));
  const cache = openBytecodeCache(file);
  const saved = cache.load();
  // The build has made it ASCII.
  const source = `(function (module, require, __dirname, importModule) {${readFileSync(file, "latin1")}\n})`;
  const script = new Script(source, { filename: file, cachedData: saved?.bytecode });

  const loaded = { exports: {} as { main: typeof main } };
  // A script that comes from bytecode can't use `import()`, so it is handed this file's.
  const importModule = (specifier: string) => import(specifier);
  script.runInThisContext()(loaded, createRequire(file), __dirname, importModule);
  const query = await loaded.exports.main();

  // Only a query shows that the workspace is in use, and outside the repository.
  if (query === undefined) return;
  const covered = saved && !script.cachedDataRejected ? saved.queries : [];
  if (covered.includes(query) || process.uptime() > LONG_RUN_SECONDS) return;
  // It holds what was loaded, and each function that has run since.
  cache.save({ bytecode: script.createCachedData(), queries: [...covered, query] });
}
