import { setFlagsFromString } from "node:v8";

/** About thirty times V8's own. A function that parses a whole repository still reaches it within moments. */
const BYTES_BEFORE_OPTIMIZING = 50_000_000;

/**
 * V8 optimizes a grammar's huge functions after a few uses, which takes longer than parsing an edit or a shell
 * command does, and a process can't end until it has.
 */
export function optimizeGrammarsLater(): void {
  setFlagsFromString(`--wasm-tiering-budget=${BYTES_BEFORE_OPTIMIZING}`);
}
