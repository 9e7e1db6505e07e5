import type { FileRole } from "@gromit/fact/contract";
import { getFactData, shortHash } from "@gromit/fact/internal";
import { runExtractors } from "../run-extractors.js";
import { BUILT_IN_EXTRACTORS } from "./index.js";

/** For this folder's tests: runs the built-in extractors on inline files. An object is written as JSON. */
export async function extract(contents: Readonly<Record<string, string | object>>) {
  const texts = new Map(
    Object.entries(contents).map(([path, each]) => [
      path,
      typeof each === "string" ? each : JSON.stringify(each, null, 2),
    ]),
  );
  const files = [...texts.keys()].sort().map((path) => {
    const text = texts.get(path) ?? "";
    return {
      path,
      language: languageOf(path),
      role: roleOf(path),
      lines: text.split("\n").length,
      hash: shortHash(text),
    };
  });
  const extractions = await runExtractors(BUILT_IN_EXTRACTORS, {
    repo: { files, readText: async (path) => texts.get(path) },
  });
  const facts = extractions.flatMap((extraction) => extraction.facts);
  const commands = facts.flatMap((fact) => getFactData(fact, "command") ?? []);
  return {
    facts,
    commands,
    packages: facts.flatMap((fact) => getFactData(fact, "package")?.path ?? []),
    managers: facts.flatMap(({ data }) => data?.package_manager ?? []),
    warnings: extractions.flatMap(({ warnings }) => warnings.map(({ message }) => message)),
    said: (kind: string) => facts.filter((fact) => fact.kind === kind).map(({ content }) => content),
    runs: commands.map(
      ({ kind, run, cwd, rewrites }) =>
        `${kind}: ${run}${cwd === "." ? "" : ` in ${cwd}`}${rewrites ? " (rewrites)" : ""}`,
    ),
  };
}

function languageOf(path: string): string {
  return path.includes("Dockerfile")
    ? "Dockerfile"
    : ({ ts: "TypeScript", py: "Python" }[path.slice(-2)] ?? "Other");
}

function roleOf(path: string): FileRole {
  if (/fixtures\/|^tests\//.test(path)) return "test";
  if (path.startsWith("examples/")) return "example";
  return /\.(ts|py|go)$/.test(path) && !path.includes("config") ? "source" : "config";
}
