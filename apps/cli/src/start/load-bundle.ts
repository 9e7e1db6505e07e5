import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { openBytecodeCache } from "./bytecode-cache.js";

/** A longer run leaves the wrong bytecode: V8 has discarded what it needed only at the start. */
const LONG_RUN_SECONDS = 2;
/** No one run calls all the functions that its kind does. */
const RUNS_PER_KIND = 3;

/**
 * Loads a built file from the bytecode that earlier runs left, since compiling it is a fifth of a query.
 * Node does this by itself only from version 22. Each `command` has bytecode of its own.
 */
export function loadBundle<Exports>(name: "main" | "hook", command = "any") {
  const file = join(__dirname, `${name}.js`);
  const cache = openBytecodeCache(file, { prefix: name === "main" ? "node-" : "hook-", command });
  const saved = cache.load();
  // The build has made it ASCII, and one function.
  const script = new Script(readFileSync(file, "latin1"), { filename: file, cachedData: saved?.bytecode });

  const loaded = { exports: {} as Exports };
  // A script that comes from bytecode can't use `import()`, so it is handed this file's.
  const importModule = (specifier: string) => import(specifier);
  script.runInThisContext()(loaded, require, __dirname, importModule);

  return {
    exports: loaded.exports,
    /** Call it only once the workspace is known to be in use, and outside the repository. */
    saveBytecode(kind: string): void {
      const covered = saved && !script.cachedDataRejected ? saved.kinds : [];
      if (
        covered.filter((each) => each === kind).length >= RUNS_PER_KIND ||
        process.uptime() > LONG_RUN_SECONDS
      )
        return;
      // It holds what was loaded, and each function that has run since.
      cache.save({ bytecode: script.createCachedData(), kinds: [...covered, kind] });
    },
  };
}
