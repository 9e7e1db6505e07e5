import type { Finding } from "@gromit/fact/contract";
import { codeList, tableAt, textAt, textsAt } from "@gromit/text/internal";
import type { ExtractContext } from "../contract.js";
import { type Parsed, readParsed } from "../formats/parsed.js";
import { parseToml } from "../formats/toml.js";
import { parseYaml } from "../formats/yaml.js";
import type { Check } from "./check.js";
import { objectLiterals } from "./literals.js";

/** A linter that guards boundaries: its files, and how to read from one of them what it names. */
interface Guard {
  readonly paths: readonly string[];
  readonly says: string;
  read(context: ExtractContext, path: string): Promise<readonly string[]>;
}

const textOf = async ({ repo }: ExtractContext, path: string) => (await repo.readText(path)) ?? "";
const valuesAt = (value: unknown, ...keys: string[]) => Object.values(tableAt(value, ...keys));
const groups = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

async function settingsIn(context: ExtractContext, path: string): Promise<Parsed["value"] | undefined> {
  const reporting = path === "pyproject.toml" ? { repo: context.repo } : context;
  return (await readParsed(reporting, path, path.endsWith(".toml") ? parseToml : parseYaml))?.value;
}

const GUARDS: readonly Guard[] = [
  {
    paths: ["js", "cjs", "mjs", "json"].map((extension) => `.dependency-cruiser.${extension}`),
    says: "dependency-cruiser holds imports to the rules",
    read: async (context, path) =>
      objectLiterals(await textOf(context, path))
        .filter(({ value }) => "from" in value && "to" in value && value.severity !== "ignore")
        .flatMap(({ value }) => textAt(value, "name") ?? []),
  },
  {
    paths: ["pyproject.toml", ".importlinter", "setup.cfg"],
    says: "import-linter holds imports to the contracts",
    read: async (context, path) =>
      groups(
        await textOf(context, path),
        /^\[+(?:tool\.)?importlinter[.:]contract.*\n(?:(?!\[).*\n)*?name *[=:] *["']?(\S.*?)["']?(?<! ) *$/gm,
      ),
  },
  {
    paths: ["pyproject.toml", "ruff.toml", ".ruff.toml"],
    says: "Ruff bans",
    async read(context, path) {
      const settings = await settingsIn(context, path);
      const ruff = path === "pyproject.toml" ? tableAt(settings, "tool", "ruff") : settings;
      return [ruff, tableAt(ruff, "lint")].flatMap((table) =>
        Object.keys(tableAt(table, "flake8-tidy-imports", "banned-api")),
      );
    },
  },
  {
    paths: [".golangci.yml", ".golangci.yaml", ".golangci.toml"],
    says: "depguard restricts imports of",
    async read(context, path) {
      const settings = await settingsIn(context, path);
      const linters = tableAt(settings, "linters");
      const isOn =
        textsAt(linters, "enable").includes("depguard") || linters["enable-all"] || linters.default === "all";
      if (!isOn || textsAt(linters, "disable").includes("depguard")) return [];
      return [tableAt(settings, "linters-settings"), tableAt(linters, "settings")]
        .flatMap((table) => valuesAt(table, "depguard", "rules"))
        .flatMap((rule) => valuesAt(rule, "deny").flatMap((denied) => textAt(denied, "pkg") ?? []));
    },
  },
  {
    paths: ["clippy.toml", ".clippy.toml"],
    says: "Clippy disallows",
    async read(context, path) {
      const settings = await settingsIn(context, path);
      return ["methods", "types", "macros"]
        .flatMap((kind) => valuesAt(settings, `disallowed-${kind}`))
        .flatMap((item) => textAt(item) ?? textAt(item, "path") ?? []);
    },
  },
  {
    paths: ["deptrac.yaml", "deptrac.yml"],
    says: "Deptrac limits the dependencies of the layers",
    read: async (context, path) =>
      Object.keys(tableAt(await settingsIn(context, path), "deptrac", "ruleset")),
  },
  {
    paths: ["", "src/", "eng/", "eng/analyzers/"].map((folder) => `${folder}BannedSymbols.txt`),
    says: "An analyzer bans",
    read: async (context, path) => groups(await textOf(context, path), /^[A-Z]:([^;(\n]+)/gm),
  },
];

export const importRules: Check = {
  inputs: GUARDS.flatMap(({ paths }) => paths),

  async find(context) {
    const findings: Finding[] = [];
    for (const { paths, says, read } of GUARDS) {
      for (const path of paths) {
        const names = await read(context, path);
        if (names.length > 0)
          findings.push({ content: `${says} ${codeList(names, 4)}`, evidence: [{ path }] });
      }
    }
    return findings;
  },
};
