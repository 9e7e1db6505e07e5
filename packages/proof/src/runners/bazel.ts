import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import { findManifest } from "./paths.js";
import type { Runner } from "./runner.js";

export const bazel: Runner = {
  files: /\.\w+$/,
  isLastChoice: true,
  async locate(test) {
    const manifest = findManifest(test, /^BUILD(?:\.bazel)?$/);
    if (!manifest) return undefined;
    const folder = getFolder(manifest);
    const source = posix.relative(folder, test.path);
    const text = ((await test.readText(manifest)) ?? "").replace(/^[ \t]*#.*/gm, "");
    const testRules = text.split(/^(?=\w+\()/m).filter((rule) => /^\w+_test\(/.test(rule));
    const names = testRules
      .filter((rule) => rule.includes(`"${source}"`) || rule.includes(`":${source}"`))
      .flatMap((rule) => /\bname ?= ?"([^"]+)"[,)\n]/.exec(rule)?.[1] ?? []);
    // A file that only a glob takes in is in one of the package's tests.
    if (names.length === 0 && testRules.some((rule) => /\bsrcs ?= ?glob\(/.test(rule))) names.push("all");
    const label = (name: string) => `//${folder === "." ? "" : folder}:${name}`;
    return names.length > 0 ? { names: names.map(label) } : undefined;
  },
};
