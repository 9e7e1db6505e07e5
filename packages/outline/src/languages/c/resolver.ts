import { posix } from "node:path";
import {
  foldersAbove,
  getFileName,
  getFolder,
  isWithin,
  matchAny,
  matchInOrder,
  matchOneWord,
} from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, ifUnique, nearnessTo } from "../candidates.js";

/** A repository's file with such a name is a stand-in for some platform, or is unrelated. */
const SYSTEM_HEADER = matchAny([
  /^\w+$/,
  /^(?:sys|linux|net|netinet|arpa|asm|bits)\/.*$/,
  matchOneWord(String.raw`std\w+\.h assert\.h ctype\.h dirent\.h endian\.h err\.h errno\.h error\.h fcntl\.h
    features\.h float\.h getopt\.h glob\.h inttypes\.h io\.h limits\.h link\.h locale\.h malloc\.h math\.h
    memory\.h poll\.h process\.h pthread\.h regex\.h sched\.h search\.h semaphore\.h signal\.h strings?\.h
    syslog\.h termios\.h threads\.h time\.h unistd\.h wchar\.h windows\.h`),
]);

/** The code in these is on the include path only for itself. */
const APART = matchInOrder(
  [
    /^(.*\/)?/,
    /vendor|third[_-]?party|3rdparty|deps|extern(?:al)?|contrib|examples?|samples?|tests?/,
    /(?=\/)/,
  ],
  "i",
);
const INCLUDE_ROOT = /(?:^|\/)(?:include|inc)$/;
const TEMPLATE_SUFFIXES = [".in", ".cmake", ".cmakein"];

/** The include path is known only to the build, so this goes by where projects usually keep their headers. */
export async function createIncludeResolver(tree: IndexedTree): Promise<Resolve> {
  return (from, { specifier }) => {
    const isQuoted = !specifier.startsWith("<");
    const name = posix.normalize(specifier.replace(/^<|>$/g, "").replaceAll("\\", "/"));
    const beside = posix.join(getFolder(from), name);
    if (isQuoted && tree.has(beside)) return [beside];

    const matches = tree.named(getFileName(name)).filter((path) => `/${path}`.endsWith(`/${name}`));
    if (matches.length === 0) return [];
    const getIncludeRoot = (path: string) => path.slice(0, -name.length).replace(/\/$/, "") || ".";
    const isSystem = SYSTEM_HEADER.test(name);

    const usualRoots = foldersAbove(from).flatMap((folder) =>
      (isSystem && !isQuoted ? ["include"] : [".", "include", "src"]).map((root) =>
        posix.join(folder, root, name),
      ),
    );
    const usual = usualRoots.find((path) => path !== from && tree.has(path));
    if (usual) return [usual];

    // The build writes config.h from config.h.in, so a file with that name elsewhere is another one.
    const isGenerated = TEMPLATE_SUFFIXES.some((suffix) => tree.named(getFileName(name) + suffix).length > 0);
    if (isSystem || isGenerated) return [];
    const isPublic = (path: string) => INCLUDE_ROOT.test(getIncludeRoot(path));
    const isReachable = (path: string) => isWithin(from, APART.exec(path)?.[0] ?? ".");
    const isSpecific = name.includes("/");
    const likely = matches.filter((path) => isSpecific || isPublic(path) || (isQuoted && isReachable(path)));
    return ifUnique(best(likely, nearnessTo(from), isReachable, isPublic));
  };
}
