import { REDACTED } from "@gromit/text";
import type { Extractor } from "../contract.js";
import { MAKEFILE_NAMES } from "../formats/makefile.js";
import type { Malformed } from "../formats/parsed.js";
import { findHeadlessRecipe, findSpacedRecipe, findUnbalanced } from "../formats/syntax.js";
import { ownFiles } from "./own-files.js";

const TRIPLE_QUOTED = /"""[\s\S]*?"""|'''[\s\S]*?'''/;
const QUOTED = /(?<!\\)(?:"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\[\s\S])*')/;
const either = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

/** `opaque` matches syntax that we can't follow. A file that has any is taken on trust. */
const CHECKS: readonly { names: string[]; opaque?: RegExp; check(text: string): Malformed | undefined }[] = [
  { names: [...MAKEFILE_NAMES], check: findSpacedRecipe },
  { names: ["justfile", "Justfile", ".justfile"], check: findHeadlessRecipe },
  {
    names: ["CMakeLists.txt"],
    check: (text) =>
      findUnbalanced(text, /#?\[(=*)\[[\s\S]*?(?:\]\1\]|$)|#.*|"(?:[^"\\]|\\[\s\S])*"|\\./, /[()]/),
  },
  {
    names: ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
    opaque: /[~(,=]\s*\$?\/(?![/*])|\$\{[^}]*["{]/,
    check: (text) => findUnbalanced(text, either(TRIPLE_QUOTED, QUOTED, /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/)),
  },
  { names: ["go.work", "go.mod"], check: (text) => findUnbalanced(text, either(QUOTED, /\/\/.*/), /[()]/) },
  { names: ["noxfile.py"], check: (text) => findUnbalanced(text, either(TRIPLE_QUOTED, QUOTED, /#.*/)) },
  {
    names: ["Gemfile", "Rakefile"],
    opaque: /<<[~-]?["']?[A-Z]|%[rqQx]?[^\w\s]|[~(,=]\s*\/|#\{[^}]*["{]|`|^=begin/m,
    check: (text) => findUnbalanced(text, either(QUOTED, /#.*/)),
  },
];

/** Build files that are programs are searched, not parsed, so their commonest mistakes would otherwise pass in silence. */
export const syntaxCheckExtractor: Extractor = {
  name: "syntax-check",
  version: "2",
  inputs: [`**/{${CHECKS.flatMap(({ names }) => names).join(",")}}`],

  async extract({ repo, warn }) {
    for (const { names, opaque, check } of CHECKS) {
      for (const path of ownFiles(repo, ...names)) {
        const text = (await repo.readText(path)) ?? "";
        // Redaction may have taken a bracket with the secret.
        const fault = opaque?.test(text) || text.includes(REDACTED) ? undefined : check(text);
        if (fault)
          warn({
            code: "FILE_MALFORMED",
            message: `${path}:${fault.line} is malformed: ${fault.message}`,
            path,
          });
      }
    }
    return [];
  },
};
