// Files that a repository keeps from coding agents. Any agent may be given an answer, so every vendor's list counts.

import { getFileName, getFolder, getTexts, indexBy, parseLooseJson } from "@gromit/text/internal";
import { createIgnoreLookup, type IgnoreFile } from "../git/ignore-rules.js";

/** `.cursorindexingignore` isn't one: it spares an index, and lets the agent read. */
export const AGENT_IGNORE_FILES: ReadonlySet<string> = new Set([
  ".agentignore",
  ".aiderignore",
  ".aiexclude",
  ".aiignore",
  ".augmentignore",
  ".claudeignore",
  ".clineignore",
  ".codeiumignore",
  ".codexignore",
  ".continueignore",
  ".copilotignore",
  ".cursorignore",
  ".geminiignore",
  ".gooseignore",
  ".kilocodeignore",
  ".kiroignore",
  ".llmignore",
  ".qwenignore",
  ".rooignore",
  ".windsurfignore",
]);

/** Claude Code has no such file. It is denied paths in its settings, as in `Read(./private/**)`. */
export const CLAUDE_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
/** `//` and `~/` start paths outside the repository. */
const DENIED_READ = /^Read\((?!\/\/|~)(.+)\)$/;

/** Gives a function from a path to the file that hides it. One vendor's `!` doesn't undo what another hides. */
export function createHiderLookup(texts: ReadonlyMap<string, string>): (path: string) => string | undefined {
  const files = [...texts].flatMap(([path, text]) => toIgnoreFile(path, text) ?? []);
  const lookups = [...indexBy(files, ({ path }) => [getFileName(path)]).values()].map(createIgnoreLookup);
  return (path) => {
    for (const findHider of lookups) {
      const hider = findHider(path);
      if (hider) return hider;
    }
    return undefined;
  };
}

function toIgnoreFile(path: string, text: string): IgnoreFile | undefined {
  if (CLAUDE_SETTINGS.includes(path)) return { path, folder: ".", text: listDeniedReads(text).join("\n") };
  const name = getFileName(path);
  if (!AGENT_IGNORE_FILES.has(name)) return undefined;
  // Gemini takes an empty file to hide its whole folder.
  const hidesAll = name === ".aiexclude" && text.trim() === "";
  return { path, folder: getFolder(path), text: hidesAll ? "*" : text };
}

function listDeniedReads(settings: string): string[] {
  const denied = getTexts(parseLooseJson(settings), "permissions", "deny");
  return denied.flatMap((rule) => DENIED_READ.exec(rule)?.[1] ?? []);
}
