/** Far more than any real file has, and far less than would overflow a parser's stack. */
const MAX_DEPTH = 500;

export const TOO_DEEP = `it is nested more than ${MAX_DEPTH} deep`;

/** Goes by brackets alone, so it is quick, and can be asked before parsing JSON, YAML or TOML. */
export function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + (bracket === "[" || bracket === "{" ? 1 : -1));
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}
