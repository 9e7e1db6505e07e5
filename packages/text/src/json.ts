/** JSON as a model writes it: bare, or in a code block, perhaps after its thoughts. Undefined if there is none. */
export function parseLooseJson(text: string): unknown {
  const said = text.replace(/^\s*<think>[\s\S]*?<\/think>/, "");
  for (const candidate of [said, readCodeBlock(said)]) {
    try {
      return JSON.parse(candidate ?? "");
    } catch {
      // The next form may fit.
    }
  }
  return undefined;
}

/** From the first opening fence to the last closing one, since the JSON may have fences in its strings. */
function readCodeBlock(text: string): string | undefined {
  const rest = /^```\w*\r?\n(.*)/ms.exec(text)?.[1] ?? "";
  const closing = [...rest.matchAll(/\n```[ \t]*$/gm)].at(-1);
  return closing && rest.slice(0, closing.index);
}
