import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getFolder, getText, listFilesIn, shellQuote } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import type { ExtractContext, Extractor } from "../contract.js";
import type { Found } from "../formats/code.js";
import { parseJson } from "../formats/json.js";
import { Malformed, readParsed } from "../formats/parsed.js";
import { parseXml, type Xml } from "../formats/xml.js";
import { frameworkFacts } from "./frameworks.js";
import { citeKey, packageFacts, packageManagerFact, toolchainFact } from "./manifest-facts.js";
import { isOwn } from "./own-files.js";

type Project = Xml & { readonly path: string };

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(?:cs|fs|vb)proj$/;
const TEST_PACKAGES = /^(?:Microsoft\.NET\.Test\.Sdk|xunit|NUnit|MSTest|TUnit)\b/i;

export const dotnetExtractor: Extractor = {
  name: "dotnet",
  version: "2",
  inputs: ["**/*.{sln,slnx,csproj,fsproj,vbproj}", "global.json"],

  async extract(context) {
    const { files } = context.repo;
    const own = new Set(files.filter(isOwn).map(({ path }) => path));
    const solutions = [...own].filter((path) => SOLUTION.test(path));
    const listed = new Set<string>();
    for (const path of solutions) {
      const solution = await readParsed(context, path, path.endsWith("x") ? parseSlnx : parseSln);
      for (const each of solution?.projects ?? [])
        listed.add(posix.join(getFolder(path), each.replaceAll("\\", "/")));
    }
    const projects: Project[] = [];
    for (const { path } of files.filter((file) => PROJECT.test(file.path))) {
      const isWanted =
        listed.has(path) ||
        own.has(path) ||
        (solutions.length === 0 && /Tests?\.\w+$|^tests?\/[^/]+\/[^/]+$/.test(path));
      const project = isWanted ? await readParsed(context, path, parseXml) : undefined;
      if (project) projects.push(project);
    }

    const products = projects.filter(({ path }) => own.has(path));
    const entry = solutions[0] ?? products[0]?.path;
    if (!entry) return [];
    const evidence = { path: entry, start_line: 1 };
    const beside = (path: string) =>
      listFilesIn(context.repo, getFolder(path)).filter((file) => /\.(?:slnx?|\w+proj)$/.test(file.path));
    const commands = (path: string, hasTests: boolean) => {
      // dotnet finds the file for itself only if the folder has just one.
      const target = beside(path).length > 1 ? ` ${shellQuote(getFileName(path))}` : "";
      const [at, narrow] = [
        { path, start_line: 1 },
        { runner: "dotnet", prefix: "dotnet test" },
      ];
      return [
        ...(hasTests ? defaultCommand("test", `dotnet test${target}`, at, { narrow }) : []),
        ...defaultCommand("build", `dotnet build${target}`, at),
      ];
    };
    return [
      ...projects.flatMap(identity),
      ...(await sdkFacts(context)),
      ...packageManagerFact("nuget", evidence, "NuGet"),
      ...frameworkFacts("dotnet", products.flatMap(readDependencies)),
      ...products.flatMap(programs),
      ...solutions.flatMap((path) => commands(path, projects.some(isTests))),
      ...(solutions.length === 0
        ? projects.flatMap((project) => commands(project.path, isTests(project)))
        : []),
    ];
  },
};

function parseSln(text: string) {
  if (!text.includes("Microsoft Visual Studio Solution File"))
    throw new Malformed(1, "it has no solution header");
  return {
    projects: [...text.matchAll(/^[ \t]*Project\(.{0,80}?=\s*"[^"]*",\s*"([^"]+)"/gm)].map(
      ([, path = ""]) => path,
    ),
  };
}

async function parseSlnx(text: string) {
  return {
    projects: (await parseXml(text)).select("//Project").flatMap(({ attributes }) => attributes.Path ?? []),
  };
}

async function sdkFacts(context: ExtractContext): Promise<FactDraft[]> {
  const settings = await readParsed(context, "global.json", parseJson);
  const version = getText(settings?.value, "sdk", "version");
  return settings
    ? toolchainFact(version && `Needs the .NET SDK ${version}`, citeKey(settings, "sdk", "version"))
    : [];
}

const nameOfProject = ({ path }: Project) => getFileName(path).replace(PROJECT, "");

function identity(project: Project): FactDraft[] {
  const description = project.select("PropertyGroup/Description").find(({ text }) => !text.includes("$("));
  const evidence = { path: project.path, start_line: description?.line ?? 1 };
  return packageFacts({ name: nameOfProject(project), description: description?.text }, [evidence]);
}

function readDependencies({ path, select, root }: Project): Found[] {
  return [root, ...select("ItemGroup/PackageReference")].map(({ attributes, line }) => ({
    text: attributes.Sdk ?? attributes.Include ?? "",
    evidence: { path, start_line: line },
  }));
}

/** Shared settings may add the test packages, so the name counts too. */
function isTests(project: Project): boolean {
  return (
    /(?:Tests?|Specs)$/.test(nameOfProject(project)) ||
    readDependencies(project).some(({ text }) => TEST_PACKAGES.test(text))
  );
}

function programs(project: Project): FactDraft[] {
  const output = project.select("PropertyGroup/OutputType").find(({ text }) => /exe$/i.test(text));
  const start = output ?? (project.root.attributes.Sdk?.endsWith(".Web") ? project.root : undefined);
  if (!start || isTests(project)) return [];
  const data = { name: nameOfProject(project), kind: "program", path: getFolder(project.path) };
  const content = `The program \`${data.name}\` is built from \`${project.path}\``;
  return [{ kind: "component", content, evidence: [{ path: project.path, start_line: start.line }], data }];
}
