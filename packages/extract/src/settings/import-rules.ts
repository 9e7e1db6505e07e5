import type { Finding } from "@gromit/fact/contract";
import { codeList, getTable, getText, getTexts, matchInOrder } from "@gromit/text/internal";
import type { ExtractContext } from "../contract.js";
import { objectLiterals } from "../formats/js-literals.js";
import { type Parsed, readParsed } from "../formats/parsed.js";
import { parseToml } from "../formats/toml.js";
import { parseYaml } from "../formats/yaml.js";
import type { Check } from "./check.js";

const IMPORT_LINTER_CONTRACT = matchInOrder(
  [
    // A contract's section, up to its name.
    /^\[+(?:tool\.)?importlinter[.:]contract.*\n(?:(?!\[).*\n)*?/,
    /name *[=:] *["']?(\S.*?)["']?(?<! ) *$/,
  ],
  "gm",
);

/** A linter that guards boundaries: its files, and how to read from one of them what it names. */
interface Guard {
  readonly paths: readonly string[];
  readonly says: string;
  read(context: ExtractContext, path: string): Promise<readonly string[]>;
}

const readText = async ({ repo }: ExtractContext, path: string) => (await repo.readText(path)) ?? "";
const listValues = (value: unknown, ...keys: string[]) => Object.values(getTable(value, ...keys));
const groups = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

async function readSettings(context: ExtractContext, path: string): Promise<Parsed["value"] | undefined> {
  const reporting = path === "pyproject.toml" ? { repo: context.repo } : context;
  return (await readParsed(reporting, path, path.endsWith(".toml") ? parseToml : parseYaml))?.value;
}

const GUARDS: readonly Guard[] = [
  {
    paths: ["js", "cjs", "mjs", "json"].map((extension) => `.dependency-cruiser.${extension}`),
    says: "dependency-cruiser holds imports to the rules",
    read: async (context, path) =>
      objectLiterals(await readText(context, path))
        .filter(({ value }) => "from" in value && "to" in value && value.severity !== "ignore")
        .flatMap(({ value }) => getText(value, "name") ?? []),
  },
  {
    paths: ["pyproject.toml", ".importlinter", "setup.cfg"],
    says: "import-linter holds imports to the contracts",
    read: async (context, path) => groups(await readText(context, path), IMPORT_LINTER_CONTRACT),
  },
  {
    paths: ["pyproject.toml", "ruff.toml", ".ruff.toml"],
    says: "Ruff bans",
    async read(context, path) {
      const settings = await readSettings(context, path);
      const ruff = path === "pyproject.toml" ? getTable(settings, "tool", "ruff") : settings;
      return [ruff, getTable(ruff, "lint")].flatMap((table) =>
        Object.keys(getTable(table, "flake8-tidy-imports", "banned-api")),
      );
    },
  },
  {
    paths: [".golangci.yml", ".golangci.yaml", ".golangci.toml"],
    says: "depguard restricts imports of",
    async read(context, path) {
      const settings = await readSettings(context, path);
      const linters = getTable(settings, "linters");
      const isOn =
        getTexts(linters, "enable").includes("depguard") ||
        linters["enable-all"] ||
        linters.default === "all";
      if (!isOn || getTexts(linters, "disable").includes("depguard")) return [];
      return [getTable(settings, "linters-settings"), getTable(linters, "settings")]
        .flatMap((table) => listValues(table, "depguard", "rules"))
        .flatMap((rule) => listValues(rule, "deny").flatMap((denied) => getText(denied, "pkg") ?? []));
    },
  },
  {
    paths: ["clippy.toml", ".clippy.toml"],
    says: "Clippy disallows",
    async read(context, path) {
      const settings = await readSettings(context, path);
      return ["methods", "types", "macros"]
        .flatMap((kind) => listValues(settings, `disallowed-${kind}`))
        .flatMap((item) => getText(item) ?? getText(item, "path") ?? []);
    },
  },
  {
    paths: ["deptrac.yaml", "deptrac.yml"],
    says: "Deptrac limits the dependencies of the layers",
    read: async (context, path) =>
      Object.keys(getTable(await readSettings(context, path), "deptrac", "ruleset")),
  },
  {
    paths: ["", "src/", "eng/", "eng/analyzers/"].map((folder) => `${folder}BannedSymbols.txt`),
    says: "An analyzer bans",
    read: async (context, path) => groups(await readText(context, path), /^[A-Z]:([^;(\n]+)/gm),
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
