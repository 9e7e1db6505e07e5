import { checkedBy } from "../ecosystems.js";
import type { Effects } from "../tools.js";
import { findLiterals, type Task, type TaskRunner } from "./task.js";

/** Lines that define a task for us, and its name if they give none. */
const LIBRARIES: readonly (readonly [RegExp, string, ...Effects])[] = [
  [/^RSpec::Core::RakeTask\.new/, "spec", "test"],
  [/^(?:Rake::TestTask\.new|Minitest::TestTask\.create)/, "test", "test"],
  [/^RuboCop::RakeTask\.new/, "rubocop", "lint"],
  [/^require ["']standard\/rake["']/, "standard", "lint"],
  [/^(?:require ["']bundler\/gem_tasks["']|Bundler::GemHelper\.install_tasks)/, "build", "build"],
];

const NAME = /^[( ]\s*:?["']?(\w+(?:[:-]\w+)*)["']?/;

export const rake: TaskRunner = {
  program: "rake",
  files: ["Rakefile", "rakefile", "Rakefile.rb"],
  installedBy: "ruby",
  call: (name) => (name === "default" ? [] : [name]),

  parse(text) {
    const lines = text.split("\n").map((line) => line.replace(/(?:^|\s)#(?!\{).*/, ""));
    const tasks: Task[] = [];
    let namespaces: { name: string; indent: number }[] = [];
    for (const [at, raw] of lines.entries()) {
      const line = raw.trim();
      if (line === "") continue;
      const indent = raw.search(/\S/);
      namespaces = namespaces.filter((outer) => outer.indent < indent);
      const scoped = (name: string) => [...namespaces.map((outer) => outer.name), name].join(":");
      const [pattern, usual = "", ...effects] = LIBRARIES.find(([each]) => each.test(line)) ?? [];
      const rest = line.replace(pattern ?? /^(?:namespace|(?:multi)?task)\b/, "");
      const [named = "", name] = (rest !== line && NAME.exec(rest)) || [];
      const base = { prerequisites: [], recipe: "", start_line: at + 1 };

      if (pattern) {
        const own = name === "do" ? undefined : name;
        tasks.push({
          ...base,
          name: scoped(own ?? usual),
          effects: [...effects, ...checkedBy("gem")],
          narrowedBy: line.startsWith("Rake::TestTask") && (own ?? usual) === "test" ? "rake" : undefined,
        });
      } else if (name && line.startsWith("namespace")) {
        namespaces.push({ name, indent });
      } else if (name) {
        const end = lines.findIndex(
          (each, index) => index > at && each.trim() !== "" && each.search(/\S/) <= indent,
        );
        const body = [rest, ...lines.slice(at + 1, end === -1 ? undefined : end)].join("\n");
        const { prerequisites, recipe } = readBody(body.slice(named.length));
        tasks.push({
          ...base,
          name: scoped(name),
          recipe,
          prerequisites: prerequisites.flatMap((each) => [scoped(each), each]),
        });
      }
    }
    return { tasks: mergeRepeats(tasks), defaults: ["default"] };
  },
};

/** From just after the task's name. */
function readBody(body: string): { prerequisites: string[]; recipe: string } {
  const [header = "", block] = body.split(/\sdo\b|\s\{/, 2);
  const listed = /^(?::|.*=>)(.*)/s.exec(header)?.[1]?.replace(/%[iw]/, "") ?? "";
  const invoked = [...body.matchAll(/Rake::Task\[:?["']?([\w:]+)/g)].map(([, name = ""]) => name);
  const commands = [...body.matchAll(/\b(?:sh|system|exec)[ (](.*)/g)].map(([, args = ""]) =>
    findLiterals(args).join(" "),
  );
  const isOpaque = block !== undefined && commands.length + invoked.length === 0;
  return {
    prerequisites: [...(listed.match(/\w+(?:[:-]\w+)*/g) ?? []), ...invoked],
    recipe: isOpaque ? "ruby" : commands.join("\n"),
  };
}

/** Defining a task again adds to it. */
function mergeRepeats(tasks: readonly Task[]): Task[] {
  const merged = new Map<string, Task>();
  for (const task of tasks) {
    const { prerequisites = [], recipe = "", ...earlier } = merged.get(task.name) ?? {};
    merged.set(task.name, {
      ...task,
      ...earlier,
      prerequisites: [...prerequisites, ...task.prerequisites],
      recipe: `${recipe}\n${task.recipe}`,
    });
  }
  return [...merged.values()];
}
