/** JSON as a model writes it: bare, or in a code block, perhaps after its thoughts. Undefined if there is none. */
export function parseLooseJson(text: string): unknown {
  const said = text.replace(/^\s*<think>[\s\S]*?<\/think>/, "");
  for (const candidate of [said, /^```\w*\r?\n([\s\S]*)\n```\s*$/m.exec(said)?.[1]]) {
    try {
      return JSON.parse(candidate ?? "");
    } catch {
      // The next form may fit.
    }
  }
  return undefined;
}
