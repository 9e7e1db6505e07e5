import { extname } from "node:path";
import type { Command, CommandKind, ListedFile } from "@gromit/fact/contract";
import {
  foldersAbove,
  getDepth,
  getFolder,
  isWithin,
  listFilesBelow,
  listFilesIn,
  matchOneWord,
  memoize,
  tally,
} from "@gromit/text/internal";
import type { ProofRepo } from "./contract.js";
import { createDeclaredFinder, isDeclared } from "./declared/declared-commands.js";
import { isSelected, leavesOut } from "./test-scope.js";

/** Files in these are read by a program in another language, and are proved by that program's tests. */
const READ_BY_PROGRAMS = matchOneWord(
  "SQL Protobuf GraphQL Prisma HTML CSS EEx ERB HEEx Jinja Nunjucks Template Twig Jupyter",
);

const MAX_FILES_SEARCHED = 50;

/** Finds the commands that check all of the package that a file belongs to. `commands` are ordered best first. */
export function createWholeCommandFinder(commands: readonly Command[], repo: ProofRepo) {
  const safe = commands.filter((each) => !each.rewrites && !isDeclared(each));
  let filesByPath: Map<string, ListedFile> | undefined;

  function findFile(path: string): ListedFile | undefined {
    if (repo.file) return repo.file(path);
    filesByPath ??= new Map(repo.files.map((file) => [file.path, file]));
    return filesByPath.get(path);
  }

  /** Its own language if it is a program's, and otherwise the commonest of the nearest programs. */
  function findProgramLanguage(path: string): string | undefined {
    const file = findFile(path);
    if (file && isProgram(file)) return file.language;
    for (const folder of foldersAbove(path).slice(0, -1)) {
      const [commonest] = tally(listFilesIn(repo, folder).filter(isProgram), ({ language }) => language);
      if (commonest) return commonest[0];
    }
    return undefined;
  }

  function listCovering(kind: CommandKind, path: string, language: string | undefined): Command[] {
    const checksLanguage = ({ languages }: Command) =>
      !language || !languages || languages.includes(language);
    const ofKind = safe.filter((each) => each.kind === kind);
    const covering = ofKind.filter((each) => isWithin(path, each.cwd) && checksLanguage(each));
    // The ranking is for the main language. For another, a command that is known to check it comes first.
    const isOtherLanguage = ofKind[0] !== undefined && !checksLanguage(ofKind[0]);
    const rate = ({ is_slow, languages }: Command) => (is_slow ? 2 : Number(isOtherLanguage && !languages));
    return covering.sort((left, right) => rate(left) - rate(right));
  }

  function listTestCommands(path: string): Command[] {
    const covering = listCovering("test", path, findProgramLanguage(path));
    const file = findFile(path);
    // A change to a program may break any of its users, so part of the tests won't do for it.
    const mayUsePart = !file || !isProgram(file) || file.role === "test";
    const madeForIt = covering.filter(
      (each) => isSelected(each, path) && (each.partial ? mayUsePart || each.narrow : false),
    );
    return [
      ...madeForIt,
      ...sortNearestFirst(
        covering.filter(({ partial }) => !partial),
        path,
      ),
    ];
  }

  const holdsTests = memoize((folder: string) => searchForTests(folder, repo));

  return {
    findFile,

    /** The others give only what was observed. */
    findDeclared: createDeclaredFinder(commands, findProgramLanguage),

    findForSource: (path: string): Command | undefined => listTestCommands(path)[0],

    /** A usual command of a package with no test would pass for having run nothing, so one around it is taken. */
    async findWithTests(path: string): Promise<Command | undefined> {
      const all = listTestCommands(path);
      for (const command of all)
        if (!command.default || command.cwd === "." || (await holdsTests(command.cwd))) return command;
      return all[0];
    },

    /** The best that may run the test, and failing that the package's. */
    findForTest(test: string): Command | undefined {
      const all = listTestCommands(test);
      const able = all.filter((each) => !leavesOut(each, test));
      const isOfSamePackage = (each: Command) =>
        getPackageDepth(each, test) >= getPackageDepth(able[0] ?? each, test);
      return able.find((each) => !each.filters && isOfSamePackage(each)) ?? able[0] ?? all[0];
    },

    /** The first is the one that CI holds a change to. A schema has a linter of its own, or none. */
    findLinter(path: string): Command | undefined {
      const file = findFile(path);
      const language = file && isCode(file) ? file.language : findProgramLanguage(path);
      const covering = listCovering("lint", path, language).filter(({ partial }) => !partial);
      const hasOwnLinter = file && isCode(file) && !isProgram(file);
      return (hasOwnLinter && covering.find(({ languages }) => languages)) || covering[0];
    },
  };
}

export type WholeCommandFinder = ReturnType<typeof createWholeCommandFinder>;

/** Gives a function that says whether a test is of the package and ecosystem that a file is. */
export function createPackageComparer(
  commands: readonly Command[],
  repo: ProofRepo,
): (test: string, file: string) => boolean {
  const { findForSource } = createWholeCommandFinder(commands, repo);
  // A file may have hundreds of tests, and those of one folder and kind share a package.
  const known = new Map<string, Command | undefined>();
  function findCommand(path: string): Command | undefined {
    const key = `${getFolder(path)}/${extname(path)}`;
    if (!known.has(key)) known.set(key, findForSource(path));
    return known.get(key);
  }
  return (test, file) => {
    const [ofTest, ofFile] = [findCommand(test), findCommand(file)];
    return ofTest?.cwd === ofFile?.cwd && ofTest?.languages?.join() === ofFile?.languages?.join();
  };
}

export function sortNearestFirst(commands: readonly Command[], path: string): Command[] {
  return commands.toSorted((left, right) => getPackageDepth(right, path) - getPackageDepth(left, path));
}

/** A command that another folder states for a package, as CI does, is not that package's own, but a task that enters it is. */
export function getPackageDepth({ cwd, source, narrow }: Command, path: string): number {
  if (narrow?.cwd && isWithin(path, narrow.cwd)) return getDepth(narrow.cwd);
  return isWithin(source, cwd) ? getDepth(cwd) : 0;
}

async function searchForTests(folder: string, repo: ProofRepo): Promise<boolean> {
  const files = listFilesBelow(repo, folder);
  if (files.some(({ role }) => role === "test")) return true;
  // Rust keeps tests among its code.
  for (const { path } of files.filter(({ language }) => language === "Rust").slice(0, MAX_FILES_SEARCHED))
    if ((await repo.readText(path))?.includes("test]")) return true;
  return false;
}

export function isCode({ role }: ListedFile): boolean {
  return role === "source" || role === "test";
}

function isProgram(file: ListedFile): boolean {
  return isCode(file) && !READ_BY_PROGRAMS.test(file.language);
}
