import { classOf, commandLine, groupBy, manifestOf } from "./layout.js";
import type { Runner } from "./runner.js";

export const dotnet: Runner = {
  runs: /(?:Tests?|Specs?|Facts|Fixture)(?:\.\w+)*\.cs$/,
  // It takes one project at a time.
  select: ({ prefix, tests, paths }) =>
    groupBy(tests, (test) => manifestOf(test, paths, /\.csproj$/) ?? "").map(([project, own]) => {
      const filter = [...new Set(own.map(classOf))].map((name) => `FullyQualifiedName~${name}`).join("|");
      return commandLine(prefix, [...(project ? [project] : []), "--filter", filter]);
    }),
};
