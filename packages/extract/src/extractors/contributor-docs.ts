import type { FactDraft } from "@gromit/fact/contract";
import { foldersAbove, matchInOrder } from "@gromit/text/internal";
import { commandFact } from "../commands/command-fact.js";
import { withoutLaunchers } from "../commands/launchers.js";
import { createProjectFiles, type ProjectFiles, SCRIPT_INPUTS } from "../commands/project-files.js";
import { createStepReader, type Step } from "../commands/steps.js";
import type { Extractor } from "../contract.js";
import { findSnippets } from "../formats/stated-code.js";

const PAGES =
  "{CONTRIBUTING,AGENTS,CLAUDE,DEVELOPMENT,DEVELOPING,HACKING,copilot-instructions}{,.md,.rst,.txt}";
const PAGE = matchInOrder(
  [
    /^(?:(?:\.github|\.claude|docs?)\/)?/,
    /(?:contributing|agents|claude|development|developing|hacking|copilot-instructions)/,
    /(?:\.\w+)?$/,
  ],
  "i",
);

/** A page may be out of date, or speak of another folder. These programs need one of these files. */
const NEEDS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^cargo$/, "Cargo.toml"],
  [/^(?:go|golangci-lint)$/, "go.mod", "go.work"],
  [/^mvn$/, "pom.xml"],
  [/^mvnw$/, "mvnw"],
  [/^gradlew$/, "gradlew"],
  [/^cmake$/, "CMakeLists.txt"],
  [/^pnpm$/, "pnpm-lock.yaml"],
  [/^yarn$/, "yarn.lock"],
];
/** A sentence may name a command in passing, so CI's word counts for more. */
const SPAN_BONUS = -6;

export const contributorDocsExtractor: Extractor = {
  name: "contributor-docs",
  version: "3",
  inputs: [
    PAGES,
    `{.github,.claude,doc,docs}/${PAGES}`,
    `**/{${NEEDS.flatMap(([, ...files]) => files).join(",")}}`,
    ...SCRIPT_INPUTS,
  ],

  async extract({ repo }) {
    const project = createProjectFiles(repo);
    const facts: FactDraft[] = [];
    for (const { path } of repo.files.filter((file) => PAGE.test(file.path))) {
      for (const { script, isSpan, ...lines } of findSnippets((await repo.readText(path)) ?? "")) {
        // To the shell, `<name>` is a redirection, and what is left would look like a whole command.
        const plain = script.replace(/^.*<\w[^<>]*>.*$/gm, "");

        const read = createStepReader(project);
        const steps: Step[] = [];
        // On a page, `cd x && make` followed by a gap is one recipe among several, each from the root.
        for (const recipe of plain.split(/(?<=^\s*cd \S+ &&.*\n)(?=\s*(?:#|$))/m)) {
          steps.push(...(await read(recipe, ".")).filter((step) => canRun(step, project)));
        }
        const stated = {
          origin: "docs",
          evidence: { path, ...lines },
          bonus: isSpan ? SPAN_BONUS : 0,
        } as const;
        facts.push(...steps.flatMap((step) => commandFact({ ...step, ...stated, name: step.run })));
      }
    }
    return facts;
  },
};

function canRun({ run, cwd }: Step, project: ProjectFiles): boolean {
  const [program = ""] = withoutLaunchers(run.split(" "));
  if (program === "npm" && ["pnpm-lock.yaml", "yarn.lock"].some((file) => project.has(cwd, file)))
    return false;
  const [, ...files] = NEEDS.find(([pattern]) => pattern.test(program)) ?? [];
  return (
    files.length === 0 ||
    foldersAbove(`${cwd}/x`).some((folder) => files.some((file) => project.has(folder, file)))
  );
}
