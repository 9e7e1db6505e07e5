import { posix } from "node:path";
import type { CommandData } from "@gromit/fact/contract";
import { withoutLaunchers } from "../../commands/tools.js";
import type { RepoReader } from "../../contract.js";
import { splitShell } from "../../formats/shell.js";
import { type PackageManager, runScript } from "./package-manager.js";

type Narrow = NonNullable<CommandData["narrow"]>;

export const RUNNER_INPUTS = ["**/{vite,vitest}*.config*.{js,ts,mjs,mts,cjs,cts}"];

const RUNNERS: readonly (readonly [string, RegExp])[] = [
  ["vitest", /^vitest(?: |$)/],
  ["jest", /^jest(?: |$)/],
  ["mocha", /^mocha(?: |$)/],
  ["node:test", /^(?:node|tsx) .*--test(?: |$)/],
];

const FLAGS_WITH_PATHS =
  /^(?:-[cr]|--(?:config|import|require|loader|root|rootDir|dir|project|env-file|file|test-reporter))$/;
const LOOKS_LIKE_TESTS = /[*/]|\.[cm]?[jt]sx?$|^(?:tests?|spec|src|lib|__tests__)$/;

/** How to run a few files with a script that is one call of a known test runner. */
export async function narrowScript(
  { name, body, cwd }: { name: string; body: string; cwd: string },
  manager: PackageManager,
  repo: RepoReader,
): Promise<Narrow | undefined> {
  const [command, ...more] = splitShell(body);
  if (!command || more.length > 0 || command.dynamic) return undefined;
  const words = withoutLaunchers(command.words);
  const runner = RUNNERS.find(([, pattern]) => pattern.test(words.join(" ")))?.[0];
  if (!runner) return undefined;

  const start = command.words.length - words.length;
  const isSelection = (word: string, at: number) =>
    at > start &&
    !word.startsWith("-") &&
    LOOKS_LIKE_TESTS.test(word) &&
    !FLAGS_WITH_PATHS.test(command.words[at - 1] ?? "");
  const once = runner === "vitest" && !words.includes("run") && !words.includes("--run") ? " --run" : "";
  const scope = runner === "vitest" ? await vitestScope(words, cwd, repo) : {};
  if (!command.words.some(isSelection)) {
    return { runner, prefix: runScript(manager, name) + manager.beforeArguments + once, ...scope };
  }

  // Files added to a script that already names some would run as well as those, not instead.
  const kept = command.written.filter((_, at) => !isSelection(command.words[at] ?? "", at));
  const program = kept.findIndex((word) => !/^\w+=/.test(word));
  const direct = kept[program] === "node" ? kept : kept.toSpliced(program, 0, manager.exec);
  return { runner, prefix: direct.join(" ") + once, ...scope };
}

/** The literal `include` and `exclude` lists of a vitest configuration, which is read and never run. */
export async function vitestScope(words: readonly string[], cwd: string, repo: RepoReader) {
  const stated = /(?:^| )(?:-c|--config)[ =](\S+)/.exec(words.join(" "))?.[1];
  const stems = stated ? [stated] : ["vitest.config.", "vite.config."];
  const [config] = stems.flatMap((stem) =>
    repo.files.filter(({ path }) => [path, path.replace(/\w+$/, "")].includes(posix.join(cwd, stem))),
  );
  const text = config ? ((await repo.readText(config.path)) ?? "") : "";
  // Projects have lists of their own, which no single pair describes.
  if (/\b(?:projects|workspace|root|dir)\s*:/.test(text)) return {};

  const [, indent = "", settings = ""] = /\btest:\s*\{\n([ \t]+)([\s\S]*)/.exec(text) ?? [];
  const list = (key: string) => {
    const items =
      new RegExp(`^${indent}${key}:\\s*\\[([\\s\\S]*?)\\],?$`, "m").exec(indent + settings)?.[1] ?? "";
    const unconditional = items.replace(/\.\.\.\([\s\S]*?\)|\s\/\/.*/g, "");
    const globs = [...unconditional.matchAll(/(["'])(?:\.\/)?(.+?)\1/g)].map(([, , glob = ""]) => glob);
    return globs.length > 0 ? { [key]: globs } : {};
  };
  return { ...list("include"), ...list("exclude") };
}
