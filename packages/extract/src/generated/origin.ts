import type { Citation } from "@gromit/fact/contract";
import { TOOLING } from "@gromit/fact/internal/drafts";
import {
  findLineNumber,
  foldersAbove,
  getFileName,
  getFolder,
  getTable,
  matchInOrder,
  shellQuote,
} from "@gromit/text/internal";
import type { ListingReader } from "../contract.js";
import { parseJson } from "../formats/json.js";
import { parseMakefile } from "../formats/makefile.js";
import { readParsed } from "../formats/parsed.js";

/** What is known of how a generated file is made again. */
export interface Origin {
  readonly tool?: string;
  /** To be run at the root. */
  readonly command?: string;
  /** A script that runs the tool, in a way that only it can tell. */
  readonly script?: string;
  readonly evidence?: Citation;
}

export const HEADER_LENGTH = 800;
const TOOL = matchInOrder(
  [
    /generated (?:\w+ )?(?:by|with|using) (?:the )?["'`]?/,
    // The tool's name.
    /((?!(?:an?|running|code|tool|script)\b)[\w@][\w@./-]*\w)/,
  ],
  "i",
);
const STATED_COMMAND = matchInOrder(
  [
    /\b(?:run(?:ning)?|regenerate(?: \w+){0,2} (?:with|using|via)):? +/,
    // The command, in quotes.
    /[`'"]([^`'"\n$]{3,80})[`'"]/,
  ],
  "i",
);
/** Tools whose output names a plugin or a product, and not the program that is run. */
const PROGRAMS: readonly (readonly [RegExp, string])[] = [[/^proto/i, "protoc|buf generate"]];
const GENERATING_SCRIPT = /(?:^|\/)(?=[^/]*(?:gen|proto))[^/]*\.(?:sh|bash|py|ps1|[cm]?[jt]s|rb)$/i;
const MAX_NEIGHBOURS = 12;
const RUNNERS = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun" };

/** Tries the file's own header, then Go's directives, then the root's tasks, then scripts near it. */
export function createOriginFinder(repo: ListingReader): (path: string) => Promise<Origin> {
  let tasks: ReturnType<typeof listTasks> | undefined;

  return async (path) => {
    const header = ((await repo.readText(path)) ?? "").slice(0, HEADER_LENGTH);
    const tool = TOOL.exec(header)?.[1];
    const command = STATED_COMMAND.exec(header)?.[1];
    if (command) return { tool, command };

    const program =
      tool && (PROGRAMS.find(([pattern]) => pattern.test(tool))?.[1] ?? literal(getFileName(tool)));
    const runsTool = new RegExp(program ? `(?<![\\w-])(?:${program})(?![\\w-])` : "(?!)", "i");
    const directive = path.endsWith(".go") ? await goDirective(repo, path, runsTool) : undefined;
    if (directive) return { tool, command: "go generate ./...", evidence: directive };

    tasks ??= listTasks(repo);
    const writesFile = new RegExp(`(?:>|-o|--out\\w*)[ =]*(?:\\./)?${literal(path)}`);
    const makesIt = [path, ...foldersAbove(path).filter((folder) => folder.includes("/"))].map(
      (target) => `make ${shellQuote(target)}`,
    );
    const known = await tasks;
    const task =
      known.find((each) => makesIt.includes(each.command)) ??
      known.find(({ body }) => writesFile.test(body) || runsTool.test(body));
    if (task) return { tool, command: task.command, evidence: task.evidence };

    for (const script of scriptsNear(repo, path)) {
      const text = (await repo.readText(script)) ?? "";
      const at = Math.max(text.search(runsTool), text.indexOf(getFileName(path)));
      if (at !== -1)
        return { tool, script, evidence: { path: script, start_line: findLineNumber(text, at) } };
    }
    return { tool };
  };
}

const literal = (text: string) => text.replace(/\W/g, "\\$&");

/** A directive stands in the file's package, or in the one above, as for a folder of mocks. */
async function goDirective(
  repo: ListingReader,
  path: string,
  runsTool: RegExp,
): Promise<Citation | undefined> {
  const folders = foldersAbove(path).slice(0, 2);
  const isLikely = (other: string) =>
    Number(
      /^(?:gen\w*|doc|common)\.go$/.test(getFileName(other)) ||
        path.includes(getFileName(other).slice(0, -3)),
    );
  const neighbours = folders
    .flatMap((folder) =>
      repo.files.filter(
        (file) => file.role === "source" && file.language === "Go" && getFolder(file.path) === folder,
      ),
    )
    .map((file) => file.path)
    .sort((left, right) => isLikely(right) - isLikely(left));
  for (const neighbour of neighbours.slice(0, MAX_NEIGHBOURS)) {
    const text = (await repo.readText(neighbour)) ?? "";
    const directive = [...text.matchAll(/^\/\/go:generate .*/gm)].find(
      ([line]) =>
        line.includes(getFileName(path)) || (getFolder(neighbour) === getFolder(path) && runsTool.test(line)),
    );
    if (directive) return { path: neighbour, start_line: findLineNumber(text, directive.index) };
  }
  return undefined;
}

/** The root's package scripts and Make targets, those named for generating first. One that installs a tool names it too. */
async function listTasks(
  repo: ListingReader,
): Promise<{ command: string; body: string; evidence: Citation }[]> {
  const manifest = await readParsed({ repo }, "package.json", parseJson);
  const runner =
    Object.entries(RUNNERS).find(([lockfile]) => repo.files.some(({ path }) => path === lockfile))?.[1] ??
    "npm";
  const scripts = Object.entries(getTable(manifest?.value, "scripts")).map(([name, body]) => ({
    command: `${runner} run ${shellQuote(name)}`,
    body: String(body),
    evidence: { path: "package.json", start_line: manifest?.lineOf("scripts", name) },
  }));
  const targets = parseMakefile((await repo.readText("Makefile")) ?? "").map(
    ({ name, recipe, start_line }) => ({
      command: `make ${shellQuote(name)}`,
      body: recipe.replace(/^.*\b(?:install|rm)\b.*/gm, ""),
      evidence: { path: "Makefile", start_line },
    }),
  );
  return [...scripts, ...targets]
    .filter(({ command }) => !/install|deploy|publish|release|clean|check|verify|lint/.test(command))
    .sort((left, right) => Number(/gen/.test(right.command)) - Number(/gen/.test(left.command)));
}

/** Those in the folders above the file, nearest first, then those among the maintainers' tools. */
function scriptsNear(repo: ListingReader, path: string): string[] {
  const scripts = repo.files
    .filter((file) => file.role === "source" && GENERATING_SCRIPT.test(file.path))
    .map((file) => file.path);
  return [
    ...foldersAbove(path).flatMap((folder) => scripts.filter((script) => getFolder(script) === folder)),
    ...scripts.filter((script) => TOOLING.test(script)),
  ]
    .filter((script) => script !== path)
    .slice(0, MAX_NEIGHBOURS);
}
