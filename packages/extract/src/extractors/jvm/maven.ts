import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFolder, indexBy, shellQuote } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import { createProjectFiles, type ProjectFiles } from "../../commands/project-files.js";
import { isNeverProof } from "../../commands/script-names.js";
import type { Extractor } from "../../contract.js";
import { type Element, parseXml, type Xml } from "../../formats/xml.js";
import { frameworkFacts } from "../frameworks.js";
import { packageFacts, packageManagerFact, programFact, toolchainFact } from "../manifest-facts.js";
import { readMembers } from "../members.js";

type Pom = Xml & { readonly path: string };

const LINTERS = new Map([
  ["spotless-maven-plugin", "spotless:check"],
  ["maven-checkstyle-plugin", "checkstyle:check"],
  ["maven-pmd-plugin", "pmd:check"],
  ["spring-javaformat-maven-plugin", "spring-javaformat:validate"],
]);
const JAVA_VERSIONS = ["maven.compiler.release", "java.version", "maven.compiler.source"];

export const mavenExtractor: Extractor = {
  name: "maven",
  version: "2",
  inputs: ["**/{pom.xml,mvnw}"],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const poms = await readMembers(context, {
      name: "pom.xml",
      parse: parseXml,
      membersOf: (pom) => ({
        include: pom.select("//modules/module").map(({ text }) => text.replace(/\/pom\.xml$/, "")),
      }),
    });
    const dependencies = poms.flatMap((pom) =>
      [...pom.select("parent/groupId"), ...pom.select("dependencies/dependency/groupId")].map((group) => ({
        text: group.text,
        evidence: at(pom, group),
      })),
    );
    return [
      // A module can't be built from its own folder until its siblings are installed.
      ...poms.flatMap((pom) => [...identity(pom), ...(pom.workspace ? [] : commands(pom, project))]),
      ...frameworkFacts("jvm", dependencies),
    ];
  },
};

function at({ path }: Pom, element: Element | undefined) {
  return { path, start_line: element?.line ?? 1 };
}

function identity(pom: Pom): FactDraft[] {
  const literal = (path: string) => pom.select(path).find(({ text }) => text && !text.includes("${"));
  const [name, description, main] = [literal("artifactId"), literal("description"), literal("//mainClass")];
  const java = JAVA_VERSIONS.map((property) => literal(`properties/${property}`)).find(Boolean);
  if (!name) return [];
  return [
    ...packageFacts({ name: name.text, description: description?.text }, [
      at(pom, name),
      at(pom, description ?? name),
    ]),
    ...toolchainFact(java && `Targets Java ${java.text}`, at(pom, java)),
    ...packageManagerFact("maven", at(pom, name), "Maven"),
    ...(main ? [programFact(name.text, main.text, at(pom, main))] : []),
  ];
}

function commands(pom: Pom, project: ProjectFiles): FactDraft[] {
  const mvn = project.has(getFolder(pom.path), "mvnw") ? "./mvnw" : "mvn";
  const evidence = at(pom, pom.select("artifactId")[0]);
  return [
    ...defaultCommand("test", `${mvn} test`, evidence, {
      narrow: { runner: "maven", prefix: `${mvn} test` },
    }),
    ...listProfileCommands(pom, mvn),
    ...pom.select("build/plugins/plugin/artifactId").flatMap((plugin) => {
      const goal = LINTERS.get(plugin.text);
      return goal ? defaultCommand("lint", `${mvn} ${goal}`, at(pom, plugin)) : [];
    }),
    ...defaultCommand("build", `${mvn} package -DskipTests`, evidence),
  ];
}

/** A module that only a profile lists isn't there without that profile. */
function listProfileCommands(pom: Pom, mvn: string): FactDraft[] {
  const always = new Set(pom.select("modules/module").map(({ text }) => text));
  const profiles = pom.select("profiles/profile");
  const findProfile = ({ offset }: Element) => profiles.findLast((profile) => profile.offset < offset);
  const modules = pom.select("profiles/profile/modules/module").filter(({ text }) => !always.has(text));
  const modulesByProfile = indexBy(modules, (module) => [String(findProfile(module)?.offset)]);
  return pom.select("profiles/profile/id").flatMap((id) => {
    const include = (modulesByProfile.get(String(findProfile(id)?.offset)) ?? []).map(({ text }) =>
      posix.join(text, "**"),
    );
    const run = `${mvn} test -P ${shellQuote(id.text)}`;
    if (include.length === 0 || isNeverProof(id.text)) return [];
    const narrow = { runner: "maven", prefix: run, include };
    return defaultCommand("test", run, at(pom, id), { narrow, selects: include, partial: true });
  });
}
