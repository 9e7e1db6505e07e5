import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { findLineNumber, getFileName, getFolder, shellQuote } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor, RepoReader } from "../contract.js";
import { type Code, type Found, readCode } from "../formats/code.js";
import { frameworkFacts } from "./frameworks.js";
import { packageFacts, packageManagerFact, toolchainFact } from "./manifest-facts.js";
import { isOwn, ownFiles } from "./own-files.js";

const GOLANGCI = ["yml", "yaml", "toml", "json"].map((extension) => `.golangci.${extension}`);
const NARROW = { runner: "go", prefix: "go test" };
const MAX_NAMED_MODULES = 8;
/** Over the command of the module beside it. */
const WORKSPACE_BONUS = 2;

export const goModExtractor: Extractor = {
  name: "go-mod",
  version: "3",
  inputs: ["**/go.{mod,work}", "**/.golangci.*", "**/main.go"],

  async extract({ repo, warn }) {
    const own = ownFiles(repo, "go.mod");
    const paths = new Set(own);
    const facts: FactDraft[] = [];
    for (const path of ownFiles(repo, "go.work")) {
      const workspace = await readCode(repo, path, "//");
      const members = listMembers(workspace);
      for (const member of members) paths.add(posix.join(getFolder(path), member, "go.mod"));
      const isModuleToo = own.includes(posix.join(getFolder(path), "go.mod"));
      if (!isModuleToo || members.length > 1) facts.push(...workspaceCommands(workspace, members));
      if (!isModuleToo) facts.push(...toolchain(workspace));
    }

    const dependencies: Found[] = [];
    const linterSettings = ownFiles(repo, ...GOLANGCI);
    for (const { path } of repo.files.filter((file) => paths.has(file.path))) {
      const manifest = await readCode(repo, path, "//");
      const module = manifest.find(/^[ \t]*module\s+(?:\(\s*)?"?([^\s"]+)/m);
      if (!module) {
        warn({ code: "FILE_MALFORMED", message: `${path}:1 can't be parsed: it has no module line`, path });
        continue;
      }
      facts.push(...packageFacts({ name: module.text }, [module.evidence]));
      if (!own.includes(path)) continue;
      const linter = linterSettings.find((file) => [getFolder(path), "."].includes(getFolder(file)));
      facts.push(
        ...toolchain(manifest),
        ...defaultCommand("test", "go test ./...", module.evidence, { narrow: NARROW }),
        ...(linter
          ? defaultCommand(
              "lint",
              "golangci-lint run",
              { path: linter, start_line: 1 },
              { cwd: getFolder(path) },
            )
          : defaultCommand("lint", "go vet ./...", module.evidence)),
        ...defaultCommand("build", "go build ./...", module.evidence),
      );
      for (const requirement of await directRequirements(repo, path)) dependencies.push(requirement);
    }
    return [...facts, ...frameworkFacts("go", dependencies), ...(await programs(repo))];
  },
};

function listMembers(workspace: Code): string[] {
  return workspace
    .findAll(/^[ \t]*use\s*(\([^)]*|\S+)/m)
    .flatMap(({ text }) => text.match(/[^\s("]+/g) ?? []);
}

function toolchain(file: Code): FactDraft[] {
  const version = file.find(/^[ \t]*go\s+([\w.]+)/m);
  return [
    ...(version ? toolchainFact(`Needs Go ${version.text}`, version.evidence) : []),
    ...packageManagerFact("go", { path: file.path, start_line: 1 }, "Go modules"),
  ];
}

/** `./...` matches only the module that it is run in, if any. */
function workspaceCommands(workspace: Code, members: readonly string[]): FactDraft[] {
  if (members.length === 0 || members.length > MAX_NAMED_MODULES) return [];
  const all = members.map((member) => shellQuote(`./${posix.join(member, "...")}`)).join(" ");
  const evidence = { path: workspace.path, start_line: 1 };
  return [
    ...defaultCommand("test", `go test ${all}`, evidence, { bonus: WORKSPACE_BONUS }),
    ...defaultCommand("lint", `go vet ${all}`, evidence),
    ...defaultCommand("build", `go build ${all}`, evidence, { bonus: WORKSPACE_BONUS }),
  ];
}

async function directRequirements(repo: RepoReader, path: string): Promise<Found[]> {
  const text = (await repo.readText(path)) ?? "";
  return [...text.matchAll(/^[ \t]*(?:require )?(\S+) v\S+(?= |$)(?!.*\/\/ indirect)/gm)].map((match) => ({
    text: match[1] ?? "",
    evidence: { path, start_line: findLineNumber(text, match.index) },
  }));
}

async function programs(repo: RepoReader): Promise<FactDraft[]> {
  const facts: FactDraft[] = [];
  for (const { path } of repo.files.filter((file) => isOwn(file) && getFileName(file.path) === "main.go")) {
    const main = (await readCode(repo, path, "//")).find(/^func main\(\)/m);
    const data = { name: posix.basename(getFolder(path)), kind: "program", path: getFolder(path) };
    if (main)
      facts.push({
        kind: "component",
        content: `A program starts at \`${path}\``,
        evidence: [main.evidence],
        data,
      });
  }
  return facts;
}
