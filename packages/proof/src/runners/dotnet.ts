import { commandLine, findManifest, getClassName, groupBy } from "./layout.js";
import type { Runner } from "./runner.js";

const PUBLIC_CLASS = /^[ \t]*public (?:\w+ )*?class (\w+)/gm;

export const dotnet: Runner = {
  runs: /(?:Tests?|Specs?|Facts|Fixture)(?:\.\w+){0,9}\.cs$/,
  async select({ prefix, tests, paths, readText }) {
    /** C# doesn't tie a class's name to its file's. */
    async function listClasses(test: string): Promise<string[]> {
      const text = (await readText(test)) ?? "";
      const names = [...text.matchAll(PUBLIC_CLASS)].map(([, name = ""]) => name);
      return names.length === 0 || names.some((name) => name === getClassName(test))
        ? [getClassName(test)]
        : names;
    }
    // It takes one project at a time.
    const byProject = groupBy(tests, (test) => findManifest(test, paths, /\.csproj$/) ?? "");
    return Promise.all(
      byProject.map(async ([project, own]) => {
        const names = new Set((await Promise.all(own.map(listClasses))).flat());
        const filter = [...names].map((name) => `FullyQualifiedName~${name}`).join("|");
        return commandLine(prefix, [...(project ? [project] : []), "--filter", filter]);
      }),
    );
  },
};
