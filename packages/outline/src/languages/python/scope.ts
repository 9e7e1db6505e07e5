import { posix } from "node:path";
import type { Import } from "../../contract.js";
import type { PassingScope } from "../passed-names.js";
import { getCode, type LogicalLine, logicalLines } from "./logical-lines.js";

export interface PythonScope extends PassingScope {
  /** The folders that the file adds to `sys.path`, from its own. */
  readonly searchPaths?: readonly string[];
}

const FIXTURE = /^@(?:\w+\.)?fixture\b/;
const FIXTURE_ON_ANY_LINE = new RegExp(FIXTURE.source, "m");
const WORD = /\w+/g;
const RENAMING = /\b(\w+) as (\w+)/g;

/** Undefined for nearly every file. */
export function readPythonScope(text: string, imports: readonly Import[], renaming: readonly LogicalLine[]) {
  const renamed = renaming.flatMap((line) =>
    [...getCode(line).matchAll(RENAMING)].flatMap(([, old = "", name = ""]) =>
      old === name ? [] : [[name, [old]]],
    ),
  );
  const { fixtures, uses } = readFixtures(
    text.includes("fixture") && FIXTURE_ON_ANY_LINE.test(text) ? text : "",
    imports,
    renamed.map(([name]) => String(name)),
  );
  const passed = [...renamed, ...uses];
  const searchPaths = text.includes("sys.path.") ? readSearchPaths(text) : [];
  const scope: PythonScope = {
    ...(passed.length > 0 && { passesOn: Object.fromEntries(passed) }),
    ...(fixtures.length > 0 && { fixtures }),
    ...(searchPaths.length > 0 && { searchPaths }),
  };
  return Object.keys(scope).length > 0 ? scope : undefined;
}

/** The fixtures, and for each top-level definition the imported names, fixtures and definitions that it uses. */
function readFixtures(text: string, imports: readonly Import[], aliases: readonly string[]) {
  const wordsByName = new Map<string, Set<string>>();
  const parameters = new Set<string>();
  const fixtures = new Set<string>();
  let decorator: string | undefined;
  let words: Set<string> | undefined;
  for (const line of logicalLines(text)) {
    if (line.text.startsWith("#")) continue;
    const own = getCode(line).match(WORD) ?? [];
    if (line.indent === 0) {
      if (FIXTURE.test(line.text)) decorator = line.text;
      const defined = /^(?:async def|def|class) (\w+)/.exec(line.text)?.[1];
      words = defined === undefined ? undefined : new Set();
      if (defined === undefined || !words) continue;
      const name = /\bname=["'](\w+)/.exec(decorator ?? "")?.[1] ?? defined;
      wordsByName.set(name, words);
      if (decorator) {
        fixtures.add(name);
        for (const word of own.slice(2)) parameters.add(word);
      }
      if (decorator?.includes("autouse=True"))
        wordsByName.set("*", (wordsByName.get("*") ?? new Set<string>()).add(name));
      decorator = undefined;
    }
    for (const word of own) words?.add(word);
  }
  if (fixtures.size === 0) return { fixtures: [], uses: [] };

  const imported = imports.flatMap(({ specifier, names = [] }) => [...specifier.split("."), ...names]);
  const known = new Set([...imported, ...aliases, ...parameters, ...wordsByName.keys()]);
  const uses = [...wordsByName]
    .filter(([name]) => !name.startsWith("test_"))
    .map(([name, used]) => [name, [...used].filter((word) => word !== name && known.has(word))]);
  return { fixtures: [...fixtures, ...(wordsByName.has("*") ? ["*"] : [])], uses };
}

/** Only those that are built from `__file__` on the same line. */
function readSearchPaths(text: string): string[] {
  return logicalLines(text).flatMap(({ text: line }) => {
    if (!/^sys\.path\.(?:insert|append)\(/.test(line) || !line.includes("__file__")) return [];
    const steps = line.match(/dirname\(|\.parent\b/g)?.length ?? 0;
    const ancestor = /\.parents\[(\d)\]/.exec(line)?.[1];
    const up = "../".repeat(steps + (ancestor === undefined ? 0 : Number(ancestor) + 1));
    const parts = [...line.matchAll(/["']([\w./-]+)["']/g)].map(([, part = ""]) => part);
    return [posix.join("file", up, ...parts)];
  });
}
