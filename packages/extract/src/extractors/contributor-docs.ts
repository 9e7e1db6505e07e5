import type { FactDraft } from "@gromit/fact/contract";
import { foldersAbove, markFencedLines, matchInOrder } from "@gromit/text/internal";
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
  [/^buf$/, "buf.yaml", "buf.work.yaml"],
  [/^mix$/, "mix.exs"],
  [/^(?:dart|flutter)$/, "pubspec.yaml"],
  [/^swift$/, "Package.swift"],
  [/^sbt$/, "build.sbt"],
  [/^manage\.py$/, "manage.py"],
  [/^(?:bazel|bazelisk)$/, "MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel"],
  [/^pnpm$/, "pnpm-lock.yaml"],
  [/^yarn$/, "yarn.lock"],
];
/** A sentence may name a command in passing, so CI's word counts for more. */
const SPAN_BONUS = -6;
const README = /^readme(?:\.\w+)?$/i;
const README_BONUS = -7;
const FOR_CONTRIBUTORS = /^$|\b(?:tests?|testing|develop\w*|contribut\w*|hacking)\b/i;

export const contributorDocsExtractor: Extractor = {
  name: "contributor-docs",
  version: "4",
  inputs: [
    PAGES,
    "README{,.md,.rst,.txt}",
    `{.github,.claude,doc,docs}/${PAGES}`,
    `**/{${NEEDS.flatMap(([, ...files]) => files).join(",")}}`,
    ...SCRIPT_INPUTS,
  ],

  async extract({ repo }) {
    const project = createProjectFiles(repo);
    const facts: FactDraft[] = [];
    for (const { path } of repo.files.filter((file) => PAGE.test(file.path) || README.test(file.path))) {
      const isReadme = README.test(path);
      const text = (await repo.readText(path)) ?? "";
      const headings = isReadme ? listHeadings(text) : [];
      for (const { script, isSpan, ...lines } of findSnippets(text)) {
        // To the shell, `<name>` is a redirection, and what is left would look like a whole command.
        const plain = script.replace(/^.*<\w[^<>]*>.*$/gm, "");

        const read = createStepReader(project);
        const steps: Step[] = [];
        // On a page, `cd x && make` followed by a gap or another `cd` is one recipe among several, each from the root.
        for (const recipe of plain.split(/(?<=^\s*cd \S+ &&.*\n)(?=\s*(?:#|$|cd ))/m)) {
          steps.push(...(await read(recipe, ".")).filter((step) => canRun(step, project)));
        }
        const stated = {
          origin: "docs",
          evidence: { path, ...lines },
          bonus: (isSpan ? SPAN_BONUS : 0) + (isReadme ? README_BONUS : 0),
        } as const;
        // The rest of a README is for the project's users, whose tests and builds are their own.
        const forContributors = steps.filter(
          ({ effects }) =>
            !isReadme ||
            (effects.includes("test") && FOR_CONTRIBUTORS.test(headings[lines.start_line - 1] ?? "")),
        );
        facts.push(...forContributors.flatMap((step) => commandFact({ ...step, ...stated, name: step.run })));
      }
    }
    return facts;
  },
};

/** For each line, the heading that it stands under. It is empty before the second, since the first is the title. */
function listHeadings(text: string): string[] {
  const lines = markFencedLines(text.split("\n"));
  let count = 0;
  let heading = "";
  return lines.map(({ line, kind }, at) => {
    const isHeading =
      kind === "text" && (/^#{1,6} /.test(line) || /^(?:={3}|-{3}|~{3})/.test(lines[at + 1]?.line ?? ""));
    if (isHeading && line.trim() !== "" && (count++ > 0 || /^##/.test(line))) heading = line;
    return heading;
  });
}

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
