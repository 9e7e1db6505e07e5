import { toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import { java } from "../java.js";
import { DECLARATION_RULES } from "./declarations.js";
import { EXPRESSION_RULES } from "./expressions.js";

const JAVA_LANG = `Boolean Byte Character Class Deprecated Double Enum Error Exception Float Integer Iterable Long Math
  Module Number Object Override Package Process Record Runnable Runtime Short String StringBuilder System Thread
  Throwable Void`;

export const javaReader = createParsedReader({
  pack: java,
  dialect: {
    family: "Java",
    sharing: "namespace",
    hasImplicitReceiver: true,
    hasOverloads: true,
    separatesMethods: true,
    builtins: toWordSet(JAVA_LANG),
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
