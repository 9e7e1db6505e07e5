import { getTable, getTexts } from "@gromit/text/internal";
import { parseJson } from "../../formats/json.js";
import { readAssignments } from "../environment.js";
import { positional } from "../launchers.js";
import type { TaskRunner } from "./task.js";

/** `composer audit` is Composer's own command, even where a script has that name. */
const BUILT_IN = /^(?:archive|audit|diagnose|exec|init|licenses|outdated|status|validate)$/;
const SCRIPT_CALL = /^@(?!php |composer |putenv )(\S+)/;

export const composer: TaskRunner = {
  program: "composer",
  files: ["composer.json"],
  beforeArguments: " --",
  call: (name) => (BUILT_IN.test(name) ? ["run-script", name] : [name]),
  called: (args) =>
    positional(args)
      .filter((arg) => !/^run(?:-script)?$/.test(arg))
      .slice(0, 1),

  async parse(text) {
    const { value, lineOf } = await parseJson(text);
    const tasks = Object.entries(getTable(value, "scripts")).map(([name, script]) => {
      const steps = getTexts(script).filter((step) => !/^@putenv |^Composer\\Config::/.test(step));
      // With arguments, a call may do something else than the script alone: `@lint --fix`.
      const inline = (step: string) =>
        step.replace(SCRIPT_CALL, (_, callee: string) =>
          step.includes(" ") ? (getTexts(value, "scripts", callee).at(-1) ?? "") : `composer ${callee}`,
        );
      return {
        name,
        prerequisites: [],
        recipe: steps.map((step) => inline(step).replace(/^@/, "")).join("\n"),
        variables: readAssignments(getTexts(script).flatMap((step) => /^@putenv (.*)/.exec(step)?.[1] ?? [])),
        // Each step is given the arguments.
        refusesArguments: steps.length > 1,
        start_line: lineOf("scripts", name),
        hidden: /^(?:pre|post)-|^auto-scripts$/.test(name),
      };
    });
    return { tasks, defaults: [] };
  },
};
