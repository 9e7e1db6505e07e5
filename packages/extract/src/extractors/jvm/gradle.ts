import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getFolder, isWithin, matchAny, matchInOrder } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import { createProjectFiles, type ProjectFiles } from "../../commands/project-files.js";
import { findLiterals } from "../../commands/runners/task.js";
import type { Extractor, RepoReader } from "../../contract.js";
import { type Code, readCode } from "../../formats/code.js";
import { frameworkFacts } from "../frameworks.js";
import { packageFacts, packageManagerFact, programFact } from "../manifest-facts.js";
import { ownFiles } from "../own-files.js";

const SETTINGS = ["settings.gradle.kts", "settings.gradle"];
const BUILDS = ["build.gradle.kts", "build.gradle"];
const WRAPPER = "gradle/wrapper/gradle-wrapper.properties";

const LINTERS: readonly (readonly [plugin: RegExp, task: string])[] = [
  [/\bspotless\b/, "spotlessCheck"],
  [/\bjlleitschuh\.gradle\.ktlint\b|\bplugins\.ktlint\b/, "ktlintCheck"],
  [/\bdetekt\b/, "detekt"],
  [/\bid\W+checkstyle\b|\bplugin: ["']checkstyle|^[ \t]*checkstyle$/m, "checkstyleMain"],
];
const MULTIPLATFORM = /kotlin\(["']multiplatform|kotlin\.?[mM]ultiplatform/;
const JAVA_VERSION = matchInOrder([
  matchAny([
    /JavaLanguageVersion\.of\(/,
    /jvmToolchain\(/,
    /sourceCompatibility\s*(?:=\s*)?(?:JavaVersion\.VERSION_|["'])?/,
  ]),
  /(\d[\d._]*)/,
]);

export const gradleExtractor: Extractor = {
  name: "gradle",
  version: "3",
  inputs: ["**/*.gradle{,.kts}", `**/{gradlew,pom.xml,pubspec.yaml,${WRAPPER}}`],

  async extract({ repo }) {
    const project = createProjectFiles(repo);
    const folders = [...new Set(ownFiles(repo, ...SETTINGS, ...BUILDS).map(getFolder))];
    // A build inside another is one of its projects, or holds its plugins.
    const roots = folders.filter(
      (folder) => !folders.some((outer) => outer !== folder && isWithin(folder, outer)),
    );
    // Flutter makes and runs the one in an application's `android` folder.
    const own = roots.filter(
      (root) => getFileName(root) !== "android" || !project.has(getFolder(root), "pubspec.yaml"),
    );
    return (await Promise.all(own.map((root) => readBuild(root, repo, project)))).flat();
  },
};

async function readBuild(root: string, repo: RepoReader, project: ProjectFiles): Promise<FactDraft[]> {
  async function read(folder: string, names: readonly string[], comment: "//" | "#" = "//") {
    const name = names.find((each) => project.has(folder, each));
    return name ? readCode(repo, posix.join(folder, name), comment) : undefined;
  }
  const [settings, build] = [await read(root, SETTINGS), await read(root, BUILDS)];
  const evidence = { path: (build ?? settings)?.path ?? root, start_line: 1 };
  const name = settings?.find(/\brootProject\.name\s*=\s*["']([^"'$]+)["']/);
  const facts = name
    ? packageFacts({ name: name.text, description: readDescription(build) }, [name.evidence])
    : [];
  const scripts = build ? [build] : [];

  for (const member of settings ? listProjects(settings) : []) {
    const folder = posix.join(root, member.folder, ".");
    const script = await read(folder, [...BUILDS, `${member.name}.gradle.kts`, `${member.name}.gradle`]);
    if (!script) continue;
    facts.push(
      ...packageFacts({ name: member.name, description: readDescription(script), folder }, [member.evidence]),
    );
    if (ownFiles(repo, getFileName(script.path)).includes(script.path)) scripts.push(script);
  }

  const first = (pattern: RegExp) => scripts.map((script) => script.find(pattern)).find(Boolean);
  const version = (await read(root, [WRAPPER], "#"))?.find(/gradle-([\d.]+)-(?:bin|all)/)?.text;
  const gradle = project.has(root, "gradlew") ? "./gradlew" : "gradle";
  // A multiplatform project has no task named `test`.
  const test = first(MULTIPLATFORM) ? "check" : "test";
  return [
    ...facts,
    // Where Maven builds the same code, it has said these.
    ...(project.has(root, "pom.xml") ? [] : platformFacts(scripts)),
    ...packageManagerFact("gradle", evidence, `Gradle ${version ?? ""}`),
    ...scripts.flatMap((script) => {
      const main = script.find(/\bmainClass(?:Name)?(?:\s*=\s*|\.set\()["']([\w.]+)["']/);
      return main ? [programFact(main.text.split(".").at(-1) ?? "", main.text, main.evidence)] : [];
    }),
    ...defaultCommand("test", `${gradle} ${test}`, evidence, {
      narrow: { runner: "gradle", prefix: gradle },
    }),
    ...LINTERS.flatMap(([plugin, task]) => {
      const found = first(plugin);
      return found ? defaultCommand("lint", `${gradle} ${task}`, found.evidence, { cwd: root }) : [];
    }),
    ...defaultCommand("build", `${gradle} assemble`, evidence),
  ];
}

function platformFacts(scripts: readonly Code[]): FactDraft[] {
  const java = scripts.flatMap((script) => script.find(JAVA_VERSION) ?? []).slice(0, 1);
  const names = scripts.flatMap((script) => script.findAll(/["']([a-z][\w.:-]+)["']/));
  return [
    ...java.map(({ text, evidence }) => ({
      kind: "toolchain",
      content: `Targets Java ${text.replace("_", ".")}`,
      evidence: [evidence],
    })),
    ...frameworkFacts("jvm", names),
  ];
}

function readDescription(script: Code | undefined): string | undefined {
  return script?.find(/^description\s*(?:=\s*)?["']([^"$\n]+)["']/m)?.text;
}

function listProjects(settings: Code) {
  const moves = settings
    .findAll(/\bproject\(["'][^"'\n]+["']\)\.projectDir\s*=.*/)
    .map(({ text }) => findLiterals(text));
  return settings
    .findAll(/\binclude[ (]\s*((?:["'][^"'\n]+["']\s*(?:,\s*)?)+)/)
    .flatMap(({ text, evidence }) =>
      findLiterals(text).map((written) => {
        const path = written.replace(/^:/, "");
        const moved = moves
          .find(([from]) => from === `:${path}`)
          ?.at(-1)
          ?.replace(/^\$\{?\w+\}?\//, "");
        return { name: path.split(":").at(-1) ?? path, folder: moved ?? path.replaceAll(":", "/"), evidence };
      }),
    );
}
