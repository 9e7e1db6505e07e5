import { posix } from "node:path";
import { foldersAbove, getFileName } from "@gromit/text/internal";
import { locateByPath } from "./paths.js";
import type { Runner, Target, TestFile } from "./runner.js";

const files = /\.py$/;
const usualNames = /(?:^|\/)(?:test_[^/]*|[^/]*_tests?|tests)\.py$/;
const SUBCLASS = /^class \w+\(\s*(?!object\b)\w/m;

/** A file of plain functions is pytest's. The others would find no test in it, and say that all is well. */
const isForUnittest = ({ text }: TestFile) => text === "" || SUBCLASS.test(text);

function locateModule(test: TestFile, root: string): Target | undefined {
  const names = posix.relative(root, test.path).replace(files, "").split("/");
  const isImportable = names.every((name) => /^[\w-]+$/.test(name));
  return isForUnittest(test) && isImportable ? { names: [names.join(".")] } : undefined;
}

/** `discover` puts its start folder on the import path, so it is kept, and given the file's name. */
function locateForDiscovery(test: TestFile): Target | undefined {
  const start = posix.join(/ (?:-s|--start-directory)[ =](\S+)/.exec(test.prefix)?.[1] ?? ".", ".");
  const folders = foldersAbove(test.path);
  const isReached = folders
    .slice(0, folders.indexOf(start))
    .every((folder) => test.has(`${folder}/__init__.py`));
  if (!folders.includes(start) || !isForUnittest(test)) return undefined;
  // It doesn't look in a folder that is no package.
  const module = isReached ? undefined : locateModule(test, ".");
  if (module)
    return {
      ...module,
      prefix: test.prefix.slice(0, test.prefix.indexOf(" discover")),
      isOutsideWhole: true,
    };
  return { options: ["-p", getFileName(test.path)], names: [] };
}

export const PYTHON_RUNNERS: Readonly<Record<string, Runner>> = {
  pytest: { files, usualNames, locate: locateByPath },
  unittest: {
    files,
    usualNames,
    locate: (test) => (/ discover\b/.test(test.prefix) ? locateForDiscovery(test) : locateModule(test, ".")),
  },
  django: {
    files,
    usualNames,
    // Under a second name, a module's models would be registered twice.
    locate: (test) =>
      locateModule(test, test.path.startsWith("src/") && !test.has("src/__init__.py") ? "src" : "."),
  },
  /** The script that runs Django's own tests, whose labels start from its folder. */
  runtests: {
    files,
    usualNames,
    locate(test) {
      const script = test.prefix.split(" ").find((word) => word.endsWith("runtests.py")) ?? "";
      const target = locateModule(test, posix.dirname(script));
      // Without a spatial database, the whole run leaves these out, and naming one makes it refuse all the others too.
      const isSpatial = target?.names.some((name) => name.startsWith("gis_tests."));
      return target && { ...target, isAlone: isSpatial, isOutsideWhole: isSpatial };
    },
  },
};
