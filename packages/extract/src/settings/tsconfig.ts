import { posix } from "node:path";
import { TOOLING } from "@gromit/fact/internal/drafts";
import {
  codeList,
  getDepth,
  getFolder,
  getTable,
  getTexts,
  inFolder,
  type Table,
} from "@gromit/text/internal";
import type { ExtractContext } from "../contract.js";
import { isOwn } from "../extractors/own-files.js";
import { parseJson } from "../formats/json.js";
import { readParsed } from "../formats/parsed.js";
import type { Check } from "./check.js";

/** The options that make the compiler refuse code, the more surprising first. */
const STRICT = [
  "strict",
  "noUncheckedIndexedAccess",
  "exactOptionalPropertyTypes",
  "erasableSyntaxOnly",
  "isolatedDeclarations",
  "verbatimModuleSyntax",
  "noPropertyAccessFromIndexSignature",
  "noImplicitOverride",
  "noUnusedLocals",
  "noUnusedParameters",
  "noImplicitReturns",
];
const MAX_EXTENDS = 5;
const MAX_TRIED = 12;

export const strictTypeScript: Check = {
  inputs: ["**/tsconfig*.json"],

  /** The root's settings, or failing those, the first that a package has. */
  async find(context) {
    const paths = context.repo.files
      .filter(
        (file) =>
          isOwn(file) &&
          !TOOLING.test(file.path) &&
          /(?:^|\/)tsconfig(?:\.base|\.app)?\.json$/.test(file.path),
      )
      .map(({ path }) => path)
      .sort((left, right) => getDepth(left) - getDepth(right) || left.length - right.length);
    for (const path of paths.slice(0, MAX_TRIED)) {
      const options = await readOptions(context, path);
      const flags = STRICT.filter((flag) => options[flag] === true);
      if (flags.length === 0) continue;
      const place = inFolder(getFolder(path));
      return [{ content: `TypeScript${place} is checked with ${codeList(flags, 5)}`, evidence: [{ path }] }];
    }
    return [];
  },
};

/** With those that it inherits from other files of the repository. */
async function readOptions(context: ExtractContext, path: string, depth = 0): Promise<Table> {
  const isKnown = depth < MAX_EXTENDS && context.repo.files.some((file) => file.path === path);
  // A base may be met many times, so only the file itself is reported.
  const config = isKnown
    ? await readParsed(depth === 0 ? context : { repo: context.repo }, path, parseJson)
    : undefined;
  const bases = getTexts(config?.value, "extends")
    .filter((base) => base.startsWith("."))
    .slice(0, MAX_EXTENDS)
    .map((base) => posix.join(getFolder(path), base.replace(/(?<!\.json)$/, ".json")));
  const inherited = await Promise.all(bases.map((base) => readOptions(context, base, depth + 1)));
  return Object.assign({}, ...inherited, getTable(config?.value, "compilerOptions"));
}
