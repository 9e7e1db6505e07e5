import { MAKEFILE_NAMES, parseMakefile } from "../../formats/makefile.js";
import type { Task, TaskRunner } from "./task.js";

/** Whatever the compiler is called, a target such as `unit-test` is then a program, and not a way to test. */
const COMPILES = /^(?![^\n]*\n).*-o ?\$@/;

export const make: TaskRunner = {
  program: "make",
  files: MAKEFILE_NAMES,
  isPlainShell: true,
  conventions: new Map([
    ["all", "build"],
    ["check", "test"],
  ]),

  parse(text) {
    const tasks = parseMakefile(text).map((target, at): Task => {
      const isCompiled = COMPILES.test(target.recipe);
      // The first target is what a plain `make` builds. Any other that names a file is a step towards it.
      const hidden = at > 0 && (isCompiled || /[./]|^_/.test(target.name));
      // Each line has a shell of its own, so a `cd` or an `export` ends with its line.
      const needsRunner = /^(?:cd|export) .*\n/m.test(target.recipe);
      return { ...target, hidden, needsRunner, ...(isCompiled && { effects: ["build"] }) };
    });
    const goal = /^\.DEFAULT_GOAL\s*:?=\s*(\S+)/m.exec(text)?.[1] ?? tasks[0]?.name;
    return { tasks, defaults: goal ? [goal] : [] };
  },
};
