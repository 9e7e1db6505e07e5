import type { Extractor } from "../contract.js";
import { dockerfileExtractor } from "./dockerfile.js";
import { fileTreeExtractor } from "./file-tree.js";
import { githubActionsExtractor } from "./github-actions.js";
import { goModExtractor } from "./go-mod.js";
import { makefileExtractor } from "./makefile.js";
import { packageJsonExtractor } from "./node/package-json.js";
import { pyprojectExtractor } from "./pyproject.js";
import { readmeExtractor } from "./readme.js";

/** Where two say the same thing, the earlier is quoted. */
export const BUILT_IN_EXTRACTORS: readonly Extractor[] = [
  packageJsonExtractor,
  pyprojectExtractor,
  goModExtractor,
  readmeExtractor,
  fileTreeExtractor,
  makefileExtractor,
  githubActionsExtractor,
  dockerfileExtractor,
];
