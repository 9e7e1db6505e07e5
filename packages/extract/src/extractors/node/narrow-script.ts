import { posix } from "node:path";
import { getFileName, getFolder, listFilesIn, splitShell } from "@gromit/text/internal";
import { type Narrow, readRunnerCall } from "../../commands/narrow.js";
import type { RepoReader } from "../../contract.js";
import { type PackageManager, runScript } from "./package-manager.js";

export const RUNNER_INPUTS = ["**/{vite,vitest,playwright,jest}*.config*.{js,ts,mjs,mts,cjs,cts}"];

const CONFIGS: Readonly<Record<string, readonly string[]>> = {
  vitest: ["vitest.config.", "vite.config."],
  playwright: ["playwright.config."],
};

/** How to run a few files with a script that is one call of a known test runner. */
export async function narrowScript(
  { name, body, cwd }: { name: string; body: string; cwd: string },
  manager: PackageManager,
  repo: RepoReader,
): Promise<Narrow | undefined> {
  const call = readRunnerCall(splitShell(body));
  if (!call) return undefined;
  const { runner, kept, added, include, selects } = call;
  // Files added to a script that already names some would run as well as those, not instead.
  const program = kept.findIndex((word) => !/^\w+=/.test(word));
  const direct = kept[program] === "node" ? kept : kept.toSpliced(program, 0, manager.exec);
  const words = selects ? direct : [runScript(manager, name) + manager.beforeArguments];
  const configured = await configuredScope({ runner, body, cwd }, repo);
  return { runner, prefix: [...words, ...added].join(" "), ...configured, ...(include && { include }) };
}

/** The tests that a runner's configuration admits, where it says so in literals. It is read, and never run. */
export async function configuredScope(
  { runner, body, cwd }: { runner: string; body: string; cwd: string },
  repo: RepoReader,
): Promise<Pick<Narrow, "include" | "exclude">> {
  if (runner === "jest") return jestScope(cwd, repo);
  const stated = /(?:^| )(?:-c|--config)[ =](\S+)/.exec(body)?.[1];
  const stems = (stated ? [stated] : (CONFIGS[runner] ?? [])).map((stem) => posix.join(cwd, stem));
  const [config] = stems.flatMap((stem) =>
    listFilesIn(repo, getFolder(stem)).filter(({ path }) =>
      [path, path.replace(/\b\w+$/, "")].includes(stem),
    ),
  );
  const text = config ? ((await repo.readText(config.path)) ?? "") : "";
  if (runner === "playwright") {
    const folder = /\btestDir:\s*["'](.+?)["']/.exec(text)?.[1];
    return { include: [folder ? posix.join(folder, "**") : "**/{e2e,playwright}/**"] };
  }
  // Projects have lists of their own, which no single pair describes.
  if (/\b(?:projects|workspace|root|dir)\s*:/.test(text)) return {};

  const [, indent = "", settings = ""] = /\btest:\s*\{\n([ \t]+)([\s\S]*)/.exec(text) ?? [];
  const list = (key: string) => {
    const rest = new RegExp(`^${indent}${key}:\\s*\\[(.*)`, "ms").exec(indent + settings)?.[1] ?? "";
    const items = rest.slice(0, Math.max(0, rest.search(/\],?$/m)));
    const unconditional = items.replace(/\.\.\.\([^)]*\)?|\s\/\/.*/g, "");
    const globs = [...unconditional.matchAll(/(["'])(?:\.\/)?(.+?)\1/g)].map(([, , glob = ""]) => glob);
    return globs.length > 0 ? { [key]: globs } : {};
  };
  return { ...list("include"), ...list("exclude") };
}

/** jest passes over an ignored file even when it is named. Only patterns that are plain paths are understood. */
async function jestScope(cwd: string, repo: RepoReader): Promise<Pick<Narrow, "exclude">> {
  const configs = listFilesIn(repo, cwd).filter(({ path }) =>
    /^(?:jest\.config\.\w+|package\.json)$/.test(getFileName(path)),
  );
  const text = (await Promise.all(configs.map(({ path }) => repo.readText(path)))).join("\n");
  const items = /testPathIgnorePatterns["']?\s*:\s*\[([^\]]*)/.exec(text)?.[1] ?? "";
  const folders = [...items.matchAll(/["'](?:<rootDir>)?\/?([\w./-]+?)\/?["']/g)].map(([, folder]) => folder);
  return folders.length > 0
    ? { exclude: folders.flatMap((folder) => [`**/${folder}`, `**/${folder}/**`]) }
    : {};
}
