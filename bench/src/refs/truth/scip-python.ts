import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { inScratchFolder } from "../../checkout.js";
import type { Sources } from "./compiler.js";
import { decodeScip, type ScipDocument } from "./scip.js";

/** How the symbols of the indexed project start. */
export const PROJECT_PREFIX = "scip-python python repo 0 ";

/** Works on a copy, so that its config neither litters the checkout nor yields to the repository's own. */
export function runScipPython({ root, paths, scipPython }: Sources): Promise<ScipDocument[]> {
  if (!scipPython) throw new Error("Python needs --scip-python <program>.");
  return inScratchFolder(async (scratch) => {
    const copy = join(scratch, "repo");
    const packages = join(scratch, "packages.json");
    const index = join(scratch, "index.scip");
    for (const path of paths) cpSync(join(root, path), join(copy, path));
    writeFileSync(join(copy, "pyrightconfig.json"), JSON.stringify({ extraPaths: ["src"] }));
    writeFileSync(packages, "[]");

    const project = ["--project-name", "repo", "--project-version", "0", "--environment", packages];
    execFileSync(resolve(scipPython), ["index", ".", ...project, "--output", index, "--quiet"], {
      cwd: copy,
      stdio: ["ignore", "ignore", "inherit"],
    });
    return decodeScip(readFileSync(index));
  });
}
