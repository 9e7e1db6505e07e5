import { toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import { go } from "../go.js";
import { DECLARATION_RULES } from "./declarations.js";
import { EXPRESSION_RULES } from "./expressions.js";

const BUILTINS = `append bool byte cap clear close comparable complex copy delete error float32 float64 int int8 int16
  int32 int64 len make max min new panic print println recover rune string uint uint8 uint16 uint32 uint64 uintptr`;

export const goReader = createParsedReader({
  pack: go,
  dialect: {
    family: "Go",
    sharing: "folder",
    isStructural: true,
    extensionsIn: "folder",
    genericPackages: ["atomic", "cmp", "errors", "iter", "lo", "maps", "slices", "sync"],
    builtins: toWordSet(BUILTINS),
    // Without a go.mod, no import of the repository's own packages resolves.
    mayBeOwnModule: (specifier, paths) =>
      specifier.includes("/") && !paths.some((path) => path.endsWith("go.mod")),
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
