import { posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { Target, TestFile } from "./runner.js";

/** For a runner that takes the test's path. One that starts with a dash must not be read as an option. */
export function locateByPath({ path }: Pick<TestFile, "path">): Target {
  return { names: [path.startsWith("-") ? `./${path}` : path] };
}

/** The manifest nearest above a test. */
export function findManifest({ path, listFolder }: TestFile, name: RegExp): string | undefined {
  for (const folder of foldersAbove(path)) {
    const found = listFolder(folder).find((each) => name.test(each));
    if (found) return posix.join(folder, found);
  }
  return undefined;
}
