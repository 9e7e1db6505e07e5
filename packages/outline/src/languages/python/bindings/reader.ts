import type { BindingReader } from "../../../bindings/binding-reader.js";
import { BindingsBuilder } from "../../../bindings/builder.js";
import { toWordSet } from "../../../bindings/expressions.js";
import { Cursor } from "./cursor.js";
import { openLazily, readStatements } from "./lazy-view.js";
import { tokenize } from "./tokens.js";

const BUILTINS = `abs all any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
  delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help
  hex id input int isinstance issubclass iter len list locals map max memoryview min next object oct open ord pow
  print property quit range repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars
  zip AssertionError AttributeError BaseException ConnectionError DeprecationWarning Exception FileNotFoundError
  ImportError IndexError KeyError LookupError NameError NotImplemented NotImplementedError OSError PermissionError
  RuntimeError StopIteration SyntaxError SystemExit TimeoutError TypeError UserWarning ValueError Warning`;

export const pythonReader: BindingReader = {
  dialect: {
    family: "Python",
    isDynamic: true,
    hoistsVariables: true,
    hasOwnersAround: true,
    isStructural: true,
    constructorName: "__init__",
    listsAllBuiltins: true,
    builtins: toWordSet(BUILTINS),
    nameSubmodule: (specifier, name) => (specifier.endsWith(".") ? specifier + name : `${specifier}.${name}`),
    mayBeOwnModule,
  },

  read(text) {
    const builder = new BindingsBuilder();
    readStatements(new Cursor(tokenize(text), builder));
    return builder.finish();
  },
  open: openLazily,
};

/** A script may put any folder on the path, unless that folder is a package. */
function mayBeOwnModule(specifier: string, paths: readonly string[]): boolean {
  if (specifier.startsWith(".")) return true;
  const module = `/${specifier.replaceAll(".", "/")}`;
  return [`${module}.py`, `${module}/__init__.py`].some((ending) =>
    paths.some((path) => {
      if (!path.endsWith(ending)) return false;
      return !paths.includes(`${path.slice(0, -ending.length)}/__init__.py`);
    }),
  );
}
