import { MAKEFILE_NAMES, parseMakefile } from "../../formats/makefile.js";
import type { TaskRunner } from "./task.js";

export const make: TaskRunner = {
  program: "make",
  files: MAKEFILE_NAMES,
  isPlainShell: true,
  conventions: new Map([
    ["all", "build"],
    ["check", "test"],
  ]),

  parse(text) {
    // The first target is what a plain `make` builds. Any other that names a file is a step towards it.
    const tasks = parseMakefile(text).map((target, at) => ({
      ...target,
      hidden: at > 0 && /[./]|^_/.test(target.name),
    }));
    const goal = /^\.DEFAULT_GOAL\s*:?=\s*(\S+)/m.exec(text)?.[1] ?? tasks[0]?.name;
    return { tasks, defaults: goal ? [goal] : [] };
  },
};
